// A constant is made whenever the code loads, but it matters only where it is used.
import type { Node } from '@babel/types';
import { ENTRY } from '../../grader/submissions/files.ts';
import { nameOf, nodesIn, spanOf } from '../../project/syntax.ts';

/** A stretch of a file's code. */
export interface Place {
  readonly file: string;
  readonly span: readonly [start: number, end: number];
}

/** The nodes of each file, from its root on. */
export type Trees = ReadonlyMap<string, readonly Node[]>;

const CALLS = ['CallExpression', 'NewExpression', 'TaggedTemplateExpression'];

export function holds(outer: Place, { file, span: [start, end] }: Place): boolean {
  return outer.file === file && outer.span[0] <= start && end <= outer.span[1];
}

/**
 * Each mention of the top-level constant that a place lies in. It is `undefined` if there is no such
 * constant, if making it calls something, or if a test might read it from the solution's exports.
 */
export function usesOfConstantAt(place: Place, trees: Trees): Place[] | undefined {
  const { file } = place;
  const [root] = trees.get(file) ?? [];
  const constant = (root?.type === 'Program' ? root.body : [])
    .map((statement) => ('declaration' in statement ? statement.declaration : statement))
    .flatMap((node) => (node?.type === 'VariableDeclaration' ? node.declarations : []))
    .find((node) => holds({ file, span: spanOf(node) }, place));
  const name = nameOf(constant?.id);
  if (!name || nodesIn(constant).some(({ type }) => CALLS.includes(type))) return undefined;
  const exportsAll = [...trees.values()].flat().some(({ type }) => type === 'ExportAllDeclaration');
  if (ENTRY.test(file) || exportsAll) return undefined;

  return [...trees].flatMap(([user, nodes]) => {
    const imports = nodes.flatMap((node) =>
      node.type === 'ImportSpecifier' && node.local.name === name ? nodesIn(node) : [],
    );
    return nodes
      .filter((node) => nameOf(node) === name && node !== constant?.id && !imports.includes(node))
      .map((node) => ({ file: user, span: spanOf(node) }));
  });
}
