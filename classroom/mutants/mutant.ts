// A mutant is a solution with one small change.
import { Instrumenter } from '@stryker-mutator/instrumenter';
import { SCRIPT, type Files } from '../grader/submissions/files.ts';
import { nodesIn, parseCode, spanOf, withEdits, type Edit } from '../project/syntax.ts';
import { placeName, sourceOf } from './source.ts';

/** Plain data, so that it can go to another thread. */
export interface Mutant {
  /** Its path among the solution's files, like 'noverlap/src/bubble.ts'. */
  readonly file: string;
  /** From 1. */
  readonly line: number;
  /** What the change lies in, like 'Bubble.noteOverlap'. */
  readonly in: string;
  /** The whole lines that change, and what they become. */
  readonly was: string;
  readonly becomes: string;
  readonly edits: ReadonlyMap<string, readonly Edit[]>;
}

const SILENT_LOG = { isDebugEnabled: () => false, debug() {}, info() {}, warn() {} };

/** Stryker's mutants of a solution's file, in the order of their lines. None, if it doesn't parse. */
export async function mutantsOf(files: Files, file: string): Promise<Mutant[]> {
  const code = sourceOf(files, file);
  const nodes = SCRIPT.test(file) ? nodesIn(parseCode(code, file)) : [];
  if (nodes.length === 0) return [];
  const { mutants } = await new Instrumenter(SILENT_LOG as never).instrument(
    [{ name: file, content: code, mutate: true }],
    { plugins: null, excludedMutations: [], ignorers: [] },
  );
  const starts = [0, ...[...code.matchAll(/[\n\u2028\u2029]/g)].map(({ index }) => index + 1)];
  const offsetOf = (at: { line: number; column: number }): number =>
    (starts[at.line] ?? 0) + at.column;
  return mutants
    .map(({ location, replacement, mutatorName }): Edit => {
      const [start, end] = [offsetOf(location.start), offsetOf(location.end)];
      // A new operator may bind more loosely than the one that it stands beside.
      const isOperand = nodes.some(
        (node) =>
          node.type === 'LogicalExpression' &&
          [node.left, node.right].some(
            (side) => !side.extra?.parenthesized && String(spanOf(side)) === String([start, end]),
          ),
      );
      const needsBrackets = mutatorName === 'LogicalOperator' && isOperand;
      return [start, end, needsBrackets ? `(${replacement})` : replacement];
    })
    .toSorted(([a], [b]) => a - b)
    .map((edit) => mutantBy(edit, file, code, placeName(nodes, edit[0])));
}

export function mutantBy(edit: Edit, file: string, code: string, place: string): Mutant {
  const [start, end, text] = edit;
  const before = code.slice(0, start).split('\n');
  const [head = '', tail = ''] = [before.at(-1), code.slice(end).split('\n', 1)[0]];
  return {
    file,
    line: before.length,
    in: place,
    was: head + code.slice(start, end) + tail,
    becomes: head + text + tail,
    edits: new Map([[file, [edit]]]),
  };
}

/** The solution's files with the mutant's change in them. */
export function mutated(files: Files, { edits }: Pick<Mutant, 'edits'>): Files {
  const changed = [...edits].map(
    ([file, own]) => [file, Buffer.from(withEdits(sourceOf(files, file), own))] as const,
  );
  return new Map([...files, ...changed]);
}
