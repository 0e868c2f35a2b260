import { groupBy } from '../../../uml/graph.ts';
import { SCRIPT, type Files } from '../../grader/submissions/files.ts';
import { textOf } from '../../project/text.ts';
import { fingerprintsOf, type Fingerprint } from './fingerprints.ts';

const [MAX_PASSAGES, MAX_LINES, MAX_LINE_LENGTH] = [8, 50, 200];
/** Matches that lie no more lines apart than this, in both submissions, are one passage. */
const GAP_LINES = 6;

export interface Excerpt {
  readonly path: string;
  readonly firstLine: number;
  readonly text: string;
}

interface Span extends Omit<Fingerprint, 'hash'> {
  readonly path: string;
}

/** The longest passages that two submissions share, each as it stands in the first and in the second. */
export function sharedPassages(
  a: Files,
  b: Files,
  isTelling: (hash: number) => boolean,
): [Excerpt, Excerpt][] {
  const inB = groupBy(spansIn(b), ({ hash }) => hash);
  const passages: [Span, Span][] = [];
  for (const left of spansIn(a).filter(({ hash }) => isTelling(hash))) {
    const [last, places = []] = [passages.at(-1), inB.get(left.hash)?.slice(-10)];
    const next = last && follows(left, last[0]) && places.find((right) => follows(right, last[1]));
    if (next) passages.splice(-1, 1, [joined(last[0], left), joined(last[1], next)]);
    else if (places[0]) passages.push([left, places[0]]);
  }
  const lengthOf = ([{ firstLine, lastLine }]: [Span, Span]): number => lastLine - firstLine;
  return passages
    .toSorted((x, y) => lengthOf(y) - lengthOf(x))
    .slice(0, MAX_PASSAGES)
    .map(([left, right]) => [excerptOf(a, left), excerptOf(b, right)]);
}

function spansIn(files: Files): (Span & Fingerprint)[] {
  return [...files].flatMap(([path, bytes]) =>
    ((SCRIPT.test(path) && fingerprintsOf(path, bytes)) || []).map((found) => ({
      ...found,
      path,
    })),
  );
}

function follows(span: Span, before: Span): boolean {
  const { path, firstLine } = span;
  return (
    path === before.path &&
    firstLine >= before.firstLine &&
    firstLine <= before.lastLine + GAP_LINES
  );
}

function joined(before: Span, { lastLine }: Span): Span {
  return { ...before, lastLine: Math.max(before.lastLine, lastLine) };
}

function excerptOf(files: Files, { path, firstLine, lastLine }: Span): Excerpt {
  const lines = textOf(files.get(path) ?? new Uint8Array()).split(/\r\n?|\n/);
  const shown = lines.slice(firstLine - 1, Math.min(lastLine, firstLine - 1 + MAX_LINES));
  return { path, firstLine, text: shown.map((line) => line.slice(0, MAX_LINE_LENGTH)).join('\n') };
}
