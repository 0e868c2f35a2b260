// Reads code with a parser that starts at once, where TypeScript's own is too slow or not at hand.
import { parse, type ParserPlugin } from '@babel/parser';
import type { Class, Node, Program, StringLiteral } from '@babel/types';
import { textOf } from './text.ts';

export type Edit = readonly [start: number, end: number, text: string];

const PLUGINS: ParserPlugin[] = ['typescript', 'decorators', 'decoratorAutoAccessors'];

/** The tree of a TypeScript or JavaScript file, unless it has a syntax error. */
export function parseCode(text: string, path = ''): Program | undefined {
  try {
    return parse(text, {
      sourceType: 'module',
      errorRecovery: true,
      attachComment: false,
      createImportExpressions: true,
      plugins: /x$/i.test(path) ? [...PLUGINS, 'jsx'] : PLUGINS,
    }).program;
  } catch {
    // Whoever builds or runs the code reports the error.
    return undefined;
  }
}

/** A tree may be a hundred times the size of its file, so a larger file's is not kept. */
const MAX_KEPT_BYTES = 100_000;
const parsed = new WeakMap<Uint8Array, { path: string; program?: Program }>();

/** `parseCode` for a file that several readers look at. They share one tree, so none may change it. */
export function parseFile(path: string, bytes: Uint8Array): Program | undefined {
  const known = parsed.get(bytes);
  if (known?.path === path) return known.program;
  const program = parseCode(textOf(bytes), path);
  if (bytes.length <= MAX_KEPT_BYTES) parsed.set(bytes, { path, program });
  return program;
}

/** A node and all that are inside it, each before its own parts. */
export function nodesIn(root: Node | undefined): Node[] {
  const nodes: Node[] = [];
  const waiting: unknown[] = [root];
  while (waiting.length > 0) {
    const part = waiting.pop();
    if (typeof part !== 'object' || part === null) continue;
    if ('type' in part) nodes.push(part as Node);
    else if (!Array.isArray(part)) continue;
    for (const inner of Object.values(part).toReversed()) waiting.push(inner);
  }
  return nodes;
}

/** The quoted path of each `import`, `export ... from` and `require()` among some nodes. */
export function importsAmong(nodes: readonly Node[]): StringLiteral[] {
  return nodes.flatMap((node) => {
    const isRequire = node.type === 'CallExpression' && nameOf(node.callee) === 'require';
    const source = isRequire ? node.arguments[0] : 'source' in node ? node.source : undefined;
    return source?.type === 'StringLiteral' ? source : [];
  });
}

/** Each class among some nodes, by its own name or by that of the variable that it is put in. */
export function classesAmong(nodes: readonly Node[]): { name?: string; node: Class }[] {
  const variables = new Map(
    nodes.flatMap((node) => (node.type === 'VariableDeclarator' ? [[node.init, node.id]] : [])),
  );
  return nodes.flatMap((node) => {
    if (node.type === 'ClassDeclaration') return { name: nameOf(node.id), node };
    if (node.type !== 'ClassExpression') return [];
    return { name: nameOf(variables.get(node)) ?? nameOf(node.id), node };
  });
}

/** Code with some of its stretches replaced. One that begins where it ends is an addition. */
export function withEdits(code: string, edits: readonly Edit[]): string {
  const inOrder = edits.toSorted(([a], [b]) => a - b);
  const pieces = inOrder.map(
    ([start, , text], at) => code.slice(inOrder[at - 1]?.[1], start) + text,
  );
  return pieces.join('') + code.slice(inOrder.at(-1)?.[1]);
}

export function spanOf({ start, end }: Node): [start: number, end: number] {
  return [start ?? 0, end ?? 0];
}

export function nameOf(node: Node | null | undefined): string | undefined {
  return node?.type === 'Identifier' ? node.name : undefined;
}
