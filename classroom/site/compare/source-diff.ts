import { posix } from 'node:path';
import { OMIT_HEADERS, createPatch } from 'diff';
import type { Mark } from '../../../uml/model.ts';
import { counterparts } from './counterparts.ts';
import type { Design } from './design.ts';

/** Two files that differ in more lines than this are shown as one gone and one new. */
const MAX_EDITS = 2000;

export interface FileChange {
  readonly path: string;
  readonly mark: Mark;
  /** As in a unified diff: each begins with '+', '-', ' ' or '@@'. */
  readonly lines: readonly string[];
}

/** The files that differ. One that the extra build imports unchanged is not among them. */
export function sourceDiff({ sources: before }: Design, { sources: after }: Design): FileChange[] {
  const became = counterparts(
    [...before.keys()],
    [...after.keys()],
    [(path) => path, (path) => path.slice(path.indexOf('/')), (path) => posix.basename(path)],
  );
  const known = new Set(became.values());
  const changes = [
    ...[...before].flatMap(([path, text]) => {
      const next = became.get(path);
      return next === undefined
        ? [whole(path, 'removed', text)]
        : edited(next, text, after.get(next) ?? '');
    }),
    ...[...after]
      .filter(([path]) => !known.has(path))
      .map(([path, text]) => whole(path, 'added', text)),
  ];
  return changes.toSorted((a, b) => a.path.localeCompare(b.path, 'en'));
}

function edited(path: string, before: string, after: string): FileChange[] {
  const options = { ignoreWhitespace: true, maxEditLength: MAX_EDITS, headerOptions: OMIT_HEADERS };
  const patch = createPatch(path, before, after, undefined, undefined, options);
  if (patch === undefined) return [whole(path, 'removed', before), whole(path, 'added', after)];
  return patch.trim() === '' ? [] : [{ path, mark: 'changed', lines: patch.trimEnd().split('\n') }];
}

function whole(path: string, mark: 'added' | 'removed', text: string): FileChange {
  const sign = mark === 'added' ? '+' : '-';
  const lines = text.trimEnd().split('\n');
  return { path, mark, lines: lines.map((line) => sign + line) };
}
