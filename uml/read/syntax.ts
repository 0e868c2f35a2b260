import { isIdentifier, ModifierFlags, type Node } from 'typescript/ast';

/** A node and all that lies in it, in the order of the source. */
export function nodesIn(root: Node): Node[] {
  const nodes: Node[] = [];
  const visit = (node: Node): void => {
    nodes.push(node);
    node.forEachChild(visit);
  };
  visit(root);
  return nodes;
}

/** The nodes around a node, innermost first. */
export function nodesAround(node: Node): Node[] {
  const nodes: Node[] = [];
  for (let outer: Node | undefined = node.parent; outer; outer = outer.parent) nodes.push(outer);
  return nodes;
}

export function hasModifier(node: Node, flags: ModifierFlags): boolean {
  const given = 'modifierFlags' in node ? Number(node.modifierFlags) : ModifierFlags.None;
  return (given & flags) !== 0;
}

export function lineAt(node: Node, position = node.getStart()): number {
  return node.getSourceFile().getLineAndCharacterOfPosition(position).line + 1;
}

const LITERAL_OR_GAP =
  /('(?:\\.|[^'\\])*'|"(?:\\.|[^"\\])*"|`(?:\\.|[^`\\])*`)|(?:\s|\/\/.*|\/\*[^]*?\*\/)+/g;

/** A node's source on one line, without its comments. */
export function textOf(node: Node): string {
  if (isIdentifier(node)) return node.text;
  return node
    .getText()
    .replaceAll(LITERAL_OR_GAP, (_, literal?: string) => literal?.replaceAll(/\r?\n/g, ' ') ?? ' ')
    .trim();
}
