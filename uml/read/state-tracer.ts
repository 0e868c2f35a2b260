import * as ts from 'typescript/ast';
import type { Hierarchy } from '../hierarchy.ts';
import type { Catalogue } from './catalogue.ts';
import { memberName } from './members.ts';
import type { StateClass } from './state-class.ts';
import { nodesAround, nodesIn } from './syntax.ts';

/** One state that an expression may be, and the code that says so. No state means unknown. */
export interface Lead {
  readonly state?: StateClass;
  readonly source: ts.Node;
}

/** Code may call itself. */
const MAX_STEPS = 8;

/**
 * Finds which states an expression may be. Its static type usually tells. Where that is only their
 * common superclass, the value is followed back to what a method returns or a constructor was given.
 */
export class StateTracer {
  constructor(
    private readonly catalogue: Catalogue,
    private readonly hierarchy: Hierarchy,
    private readonly states: readonly StateClass[],
    private readonly creations: readonly ts.NewExpression[],
  ) {}

  /** The states that may be running this code. With none, it lies outside every state. */
  runnersOf(node: ts.Node): StateClass[] {
    return this.states.filter(({ code }) => code.includes(node));
  }

  trace(source: ts.Node, self: StateClass | undefined, steps = 0): Lead[] {
    if (steps > MAX_STEPS) return [{ source }];
    const follow = (next: ts.Node, runner = self): Lead[] => this.trace(next, runner, steps + 1);
    if (ts.isParenthesizedExpression(source)) return follow(source.expression);
    if (ts.isConditionalExpression(source)) {
      return [...follow(source.whenTrue), ...follow(source.whenFalse)];
    }
    if (ts.isThisExpression(source)) return [{ state: self, source }];

    const type = this.catalogue.checker.getTypeAtLocation(source).getNonNullableType();
    const typed = (type.isUnionType() ? type.getTypes() : [type]).map((choice) => {
      const entry = this.catalogue.ofType(choice);
      return { state: this.states.find((state) => state.entry === entry), source };
    });
    if (typed.every(({ state }) => state)) return typed;

    const traced = this.originsOf(source, self).flatMap((origin) => {
      const runners = this.runnersOf(origin);
      const isOwnCode = runners.length === 0 || (self && ts.isCallExpression(source));
      return isOwnCode ? follow(origin) : runners.flatMap((runner) => follow(origin, runner));
    });
    if (traced.length === 0) return typed;
    // What picked a value that was stored earlier says nothing about why it is used now.
    return ts.isPropertyAccessExpression(source)
      ? traced.map(({ state }) => ({ state, source }))
      : traced;
  }

  /** The expressions that a value comes from, where the source leaves no doubt. */
  private originsOf(value: ts.Node, self: StateClass | undefined): ts.Node[] {
    const use = ts.isCallExpression(value) ? value.expression : value;
    const own = self?.resolve(use);
    const { catalogue } = this;
    const declarations = own
      ? [own]
      : catalogue.declarationsOf(catalogue.checker.getSymbolAtLocation(use));

    return declarations.flatMap((node) => {
      if (ts.isCallExpression(value))
        return (own ? [node] : this.withOverrides(node)).flatMap(returnsOf);
      if (ts.isVariableDeclaration(node) && node.parent.flags & ts.NodeFlags.Const) {
        return node.initializer ?? [];
      }
      const isFixed =
        ts.isParameterDeclaration(node) && node.modifierFlags & ts.ModifierFlags.Readonly;
      return isFixed ? this.argumentsFor(node) : [];
    });
  }

  private withOverrides(method: ts.Node): ts.Node[] {
    const { catalogue } = this;
    const owner = catalogue.ofNode(method.parent);
    if (!owner) return [method];
    const family = this.hierarchy.withDescendants([owner.id]);
    return catalogue.entries
      .filter(({ id }) => family.has(id))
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
