import type { Outline } from '../protocol.ts';

type Reader = (value: unknown) => unknown;

// Taken before student code runs, which may replace any of them.
const { isArray } = Array;
const { keys } = Object;
const { stringify } = JSON;
const compile = Function;

const readers = new WeakMap<Outline, Reader>();

/**
 * Copies the fields that an outline names, and no others. So it makes no difference whether they
 * are getters, or what else an object holds or links to. A value of the wrong kind comes back empty.
 */
export function read(value: unknown, outline: Outline): unknown {
  // A test reads hundreds of snapshots, so the outline is made into code that needn't walk it.
  const reader: Reader =
    readers.get(outline) ?? compile('isArray', 'keys', `return ${codeOf(outline)}`)(isArray, keys);
  readers.set(outline, reader);
  return reader(value);
}

/** An expression whose value is the `Reader` of an outline. */
function codeOf({ whole, items, fields = [], others }: Outline): string {
  if (whole) return '(value) => value';
  const parts = fields.map(([, part]) => part);
  const members = fields.map(([name, part], at) => {
    const key = stringify(name);
    const copy = keys(part).length > 0 ? `fields[${at}](member)` : 'member && {}';
    return `${key}: typeof (member = value[${key}]) === 'object' ? ${copy} : member`;
  });
  const codeOrNone = (part?: Outline): string =>
    part && keys(part).length > 0 ? codeOf(part) : 'leaf';
  return `((leaf) => ((item, other, ...fields) => (value) => {
    if (typeof value !== 'object' || value === null) return value;
    let member, copy = [];
    if (isArray(value)) {
      ${items ? 'for (let at = 0; at < value.length; at++) copy[at] = item(value[at]);' : ''}
      return copy;
    }
    copy = { ${members.join()} };
    ${others ? 'for (const name of keys(value)) if (!(name in copy)) copy[name] = other(value[name]);' : ''}
    return copy;
  })(${[items, others, ...parts].map(codeOrNone).join()}))((value) => (typeof value === 'object' ? value && {} : value))`;
}
