import * as ts from 'typescript/ast';
import { groupBy } from '../graph.ts';
import type { Hierarchy } from '../hierarchy.ts';
import { ANYWHERE, START, type Machine } from '../model.ts';
import type { Catalogue, Entry } from './catalogue.ts';
import { machineOf, type Change } from './machine-of.ts';
import { baseIds } from './pattern-bases.ts';
import { isConcrete } from './roles.ts';
import { StateClass } from './state-class.ts';
import { StateTracer } from './state-tracer.ts';
import { nodesAround, nodesIn } from './syntax.ts';
import { triggerOf } from './triggers.ts';

/** Reads a state machine for each family of states. The game's own, the outermost, comes first. */
export function readMachines(catalogue: Catalogue, hierarchy: Hierarchy): Machine[] {
  const { checker, entries } = catalogue;
  const stateBases = baseIds(entries, 'State');
  const machineBases = baseIds(entries, 'StateMachine');
  const bases = [...stateBases, ...machineBases];
  const stateIds = hierarchy.withDescendants(stateBases);
  const kin = new Map(entries.filter(({ id }) => stateIds.has(id)).map((e) => [e.id, e]));
  const lineageOf = ({ id }: Entry): Entry[] =>
    [...hierarchy.withAncestors([id])].flatMap((up) =>
      bases.includes(up) ? [] : (kin.get(up) ?? []),
    );
  const states = [...kin.values()].filter(isConcrete).map((e) => new StateClass(e, lineageOf(e)));
  if (states.length === 0) return [];

  const nodes = [...catalogue.files.keys()].flatMap(nodesIn);
  const creations = nodes.filter(ts.isNewExpression);
  const tracer = new StateTracer(catalogue, hierarchy, states, creations);
  const machineIds = hierarchy.withDescendants(machineBases);
  const starts = creations.filter((node) =>
    machineIds.has(catalogue.ofType(checker.getTypeAtLocation(node))?.id ?? ''),
  );
  const calls = nodes.filter(ts.isCallExpression).filter(isChangeTo);
  const changes = [...starts, ...calls].flatMap(changesAt);

  return [...groupBy(states, ({ entry }) => familyOf(entry))]
    .map(([family, members]) => ({
      family,
      members,
      own: changes.filter((c) => c.family === family),
    }))
    .toSorted((a, b) => depthOfStart(a.own) - depthOfStart(b.own))
    .map(({ family = 'State', members, own }) => machineOf(family, members, own, catalogue));

  /** How many folders down the machine is made. */
  function depthOfStart(own: readonly Change[]): number {
    const start = own.find(({ from }) => from === START);
    return start ? catalogue.whereIs(start.code).split('/').length : Number.MAX_SAFE_INTEGER;
  }

  /** The `Phase` of `extends State<Phase>`. */
  function familyOf(entry: Entry | undefined): string | undefined {
    const root = entry && lineageOf(entry).at(-1);
    const [base] = (root && checker.getTypeAtLocation(root.parts[0]).getBaseTypes()) ?? [];
    const [family] = base?.isTypeReference() ? checker.getTypeArguments(base) : [];
    return family && (catalogue.ofType(family)?.id ?? checker.typeToString(family));
  }

  function isChangeTo({ expression }: ts.CallExpression): boolean {
    if (!ts.isPropertyAccessExpression(expression) || expression.name.text !== 'changeTo')
      return false;
    const isInBase = (node: ts.Node): boolean =>
      nodesAround(node).some((outer) => bases.includes(catalogue.ofNode(outer)?.id ?? ''));
    const declarations = catalogue.declarationsOf(checker.getSymbolAtLocation(expression));
    return !isInBase(expression) && declarations.some(isInBase);
  }

  function changesAt(code: ts.CallExpression | ts.NewExpression): Change[] {
    const target = code.arguments?.[0];
    if (!target) return [];
    const isStart = ts.isNewExpression(code);
    const isInState = nodesAround(code).some((outer) => kin.has(catalogue.ofNode(outer)?.id ?? ''));
    const runners = isInState && !isStart ? tracer.runnersOf(code) : [undefined];
    const typed = catalogue.ofType(checker.getTypeAtLocation(target));
    return runners.flatMap((runner) =>
      tracer.trace(target, runner).map(({ state, source }) => ({
        family: familyOf(state?.entry ?? runner?.entry ?? typed) ?? familyOf(states[0]?.entry),
        from: isStart ? START : (runner ?? ANYWHERE),
        to: state,
        label: isStart ? '' : triggerOf(code, source),
        code,
      })),
    );
  }
}
