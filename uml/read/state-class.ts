import * as ts from 'typescript/ast';
import { reach } from '../graph.ts';
import type { Entry } from './catalogue.ts';
import { memberName } from './members.ts';
import { hasModifier, nodesIn } from './syntax.ts';

/** A class whose objects are states, with all the code that it inherits. */
export class StateClass {
  /** The code that can run while one of its objects is in charge. */
  readonly code: readonly ts.Node[];
  private readonly members: readonly ts.Node[];

  /** `lineage` is the class, then its superclass, and so on to just below `State`. */
  constructor(
    readonly entry: Entry,
    readonly lineage: readonly Entry[],
  ) {
    this.members = lineage.flatMap(({ members }) => members);
    const open = this.members.filter((node) => {
      if (entry.members.includes(node) || ts.isConstructorDeclaration(node)) return true;
      return isOpen(node) && this.member(memberName(node)) === node;
    });
    const running = reach(open, (node) => nodesIn(node).flatMap((use) => this.resolve(use) ?? []));
    this.code = [...running].flatMap(nodesIn);
  }

  /** The literal in its `name` field. */
  get name(): string | undefined {
    const member = this.member('name');
    return member && nodesIn(member).find(ts.isStringLiteralLikeNode)?.text;
  }

  /** The member that `this.x` or `super.x` means in an object of this class. */
  resolve(use: ts.Node): ts.Node | undefined {
    if (!ts.isPropertyAccessExpression(use)) return undefined;
    if (ts.isThisExpression(use.expression)) return this.member(use.name.text);
    if (!ts.isSuperExpression(use.expression)) return undefined;
    const user = this.lineage.findIndex(({ parts }) => parts.some((part) => holds(part, use)));
    return this.member(
      use.name.text,
      this.lineage.slice(user + 1).flatMap(({ members }) => members),
    );
  }

  private member(name: string | undefined, among = this.members): ts.Node | undefined {
    return among.find((node) => memberName(node) === name && !isSignatureOnly(node));
  }
}

/** Can other objects call it? The rest of what is inherited runs only if something leads to it. */
function isOpen(node: ts.Node): boolean {
  const hidden = ts.ModifierFlags.NonPublicAccessibilityModifier | ts.ModifierFlags.Static;
  return !hasModifier(node, hidden) && !memberName(node)?.startsWith('#');
}

function isSignatureOnly(node: ts.Node): boolean {
  return ts.isMethodDeclaration(node) && !node.body;
}

function holds(outer: ts.Node, inner: ts.Node): boolean {
  const inFile = outer.getSourceFile() === inner.getSourceFile();
  return inFile && outer.pos <= inner.pos && inner.end <= outer.end;
}
