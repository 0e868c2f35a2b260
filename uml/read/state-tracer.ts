import * as ts from 'typescript/ast';
import type { Catalogue } from './catalogue.ts';
import type { Inheritance } from './inheritance.ts';
import { memberName } from './members.ts';
import type { StateClass } from './state-class.ts';
import { nodesAround, nodesIn } from './syntax.ts';

/** One state that an expression may be, and the code that says so. No state means unknown. */
export interface Candidate {
  readonly state?: StateClass;
  readonly source: ts.Node;
}

/**
 * Finds which states an expression may be. Its static type usually tells. Where that is only their
 * common superclass, the value is followed back to what a method returns or a constructor was given.
 */
export class StateTracer {
  constructor(
    private readonly catalogue: Catalogue,
    private readonly inheritance: Inheritance,
    private readonly states: readonly StateClass[],
    private readonly creations: readonly ts.NewExpression[],
  ) {}

  /** The states that may be running this code. With none, it lies outside every state. */
  runnersOf(node: ts.Node): StateClass[] {
    return this.states.filter(({ code }) => code.includes(node));
  }

  trace(source: ts.Node, self: StateClass | undefined, path: readonly ts.Node[] = []): Candidate[] {
    // Code that leads back to itself adds no state.
    if (path.includes(source)) return [];
    const follow = (next: ts.Node, runner = self): Candidate[] =>
      this.trace(next, runner, [...path, source]);
    if (ts.isParenthesizedExpression(source)) return follow(source.expression);
    if (ts.isConditionalExpression(source)) {
      return [...follow(source.whenTrue), ...follow(source.whenFalse)];
    }
    if (ts.isThisExpression(source)) return [{ state: self, source }];

    const type = this.catalogue.query.typeAt.get(source).getNonNullableType();
    const typed = (type.isUnionType() ? type.getTypes() : [type]).map((choice) => {
      const entry = this.catalogue.ofType(choice);
      return { state: this.states.find((state) => state.entry === entry), source };
    });
    const isTyped = typed.every(({ state }) => state);
    // A method that promises one state may be overridden to return a subclass of it.
    if (isTyped && !ts.isCallExpression(source)) return typed;

    const traced = this.originsOf(source, self).flatMap((origin) => {
      const runners = this.runnersOf(origin);
      const isOwnCode = runners.length === 0 || (self && ts.isCallExpression(source));
      return isOwnCode ? follow(origin) : runners.flatMap((runner) => follow(origin, runner));
    });
    if (traced.length === 0) return typed;
    const found = traced.filter(({ state }) => state);
    return isTyped && found.length < traced.length ? [...typed, ...found] : traced;
  }

  /** The expressions that a value comes from, where the source leaves no doubt. */
  private originsOf(value: ts.Node, self: StateClass | undefined): ts.Node[] {
    const use = ts.isCallExpression(value) ? value.expression : value;
    const own = self?.resolve(use);
    const isExact =
      own || (ts.isPropertyAccessExpression(use) && ts.isSuperExpression(use.expression));
    const { catalogue } = this;
    const declarations = own
      ? [own]
      : catalogue.declarationsOf(catalogue.checker.getSymbolAtLocation(use));

    return declarations.flatMap((node) => {
      if (ts.isCallExpression(value)) {
        return (isExact ? [node] : this.withOverrides(node)).flatMap(returnsOf);
      }
      if (ts.isVariableDeclaration(node) && node.parent.flags & ts.NodeFlags.Const) {
        return node.initializer ?? [];
      }
      const isFixed =
        ts.isParameterDeclaration(node) && node.modifierFlags & ts.ModifierFlags.Readonly;
      return isFixed ? this.argumentsFor(node) : [];
    });
  }

  private withOverrides(method: ts.Node): ts.Node[] {
    const owner = this.catalogue.ofNode(method.parent);
    if (!owner) return [method];
    return this.inheritance
      .familyOf(owner)
      .flatMap(({ members }) => members)
      .filter((node) => memberName(node) === memberName(method));
  }

  private argumentsFor(parameter: ts.ParameterDeclaration): ts.Node[] {
    const { parent } = parameter;
    if (!ts.isConstructorDeclaration(parent)) return [];
    const { checker } = this.catalogue;
    return this.creations
      .filter(
        (creation) => checker.getResolvedSignature(creation).declaration?.resolve() === parent,
      )
      .flatMap((creation) => creation.arguments?.[parent.parameters.indexOf(parameter)] ?? []);
  }
}

function returnsOf(method: ts.Node): ts.Node[] {
  return nodesIn(method)
    .filter(ts.isReturnStatement)
    .filter((statement) => nodesAround(statement).find(ts.isFunctionLikeDeclaration) === method)
    .flatMap(({ expression }) => expression ?? []);
}
