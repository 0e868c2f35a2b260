// What may happen in a made-up term.
import fc from 'fast-check';
import { WORKS } from './term-model.ts';

export const SAVINGS = {
  plain: (text) => text,
  'UTF-16': (text) => Buffer.from(`\uFEFF${text}`, 'utf16le'),
  CR: (text) => text.replaceAll(/\r?\n/g, '\r'),
  'BOM and CRLF': (text) => `\uFEFF${text.replaceAll(/\r?\n/g, '\r\n')}`,
  'no last line end': (text) => text.trimEnd(),
};

const sometimes = fc.constantFrom(false, false, false, true);
export function termOf(ids, days) {
  const [id, by] = [fc.constantFrom(...ids), fc.constantFrom('Ann', 'Bo')];
  const event = (what, facts) => fc.record({ what: fc.constant(what), id, ...facts });
  const work = fc.constantFrom(...Object.keys(WORKS));
  const kind = fc.constantFrom('adjustment', 'large', 'release');
  const mark = event('mark', {
    by,
    kind: fc.oneof(kind, kind, fc.constant('remark')),
    isBlind: sometimes,
  });
  const decision = fc.oneof(
    { weight: 4, arbitrary: mark },
    event('mark', { by, kind: fc.constant('release'), isBlind: sometimes }),
    event('addRow', { kind }),
    event('undo', { by, pick: fc.nat(3) }),
    event('tidy', { by }),
    event('reword', { by }),
    event('resave', { saving: fc.constantFrom(...Object.keys(SAVINGS)) }),
  );
  const day = fc.record({
    events: fc.array(
      fc.oneof({ weight: 5, arbitrary: event('submit', { work }) }, event('enter', {}), decision),
      { minLength: 2, maxLength: 4 },
    ),
    download: fc.subarray(ids, { minLength: 1 }),
    isOld: sometimes,
    pick: fc.nat(),
    givesGradebook: fc.boolean(),
    givesOptions: sometimes,
    isImported: fc.boolean(),
    deadline: fc.option(fc.record({ ago: fc.nat(5), id, more: fc.nat(40) }), { freq: 2 }),
    sittings: fc.array(fc.array(decision, { minLength: 2, maxLength: 5 }), {
      minLength: 3,
      maxLength: 3,
    }),
  });
  const opening = fc.tuple(
    ...ids.slice(0, 3).map((each) => event('submit', { id: fc.constant(each), work })),
  );
  return fc.tuple(opening, fc.array(day, { minLength: days, maxLength: days }));
}
