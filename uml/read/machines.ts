import * as ts from 'typescript/ast';
import { groupBy } from '../graph.ts';
import type { Hierarchy } from '../hierarchy.ts';
import { ANYWHERE, START, type Machine, type MachineState } from '../model.ts';
import type { Catalogue, Entry } from './catalogue.ts';
import { baseIds } from './pattern-bases.ts';
import { isConcrete } from './roles.ts';
import { StateClass } from './state-class.ts';
import { StateTracer } from './state-tracer.ts';
import { nodesAround, nodesIn, textOf } from './syntax.ts';
import { triggerOf } from './triggers.ts';

/** One way for a machine to get a state. */
interface Change {
  readonly family: string | undefined;
  readonly from: StateClass | typeof START | typeof ANYWHERE;
  readonly to: StateClass | undefined;
  readonly label: string;
  readonly code: ts.Node;
}

/** Reads a state machine for each family of states. */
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

  return [...groupBy(states, ({ entry }) => familyOf(entry))].map(([family, members]) =>
    machineOf(
      family ?? 'State',
      members,
      changes.filter((change) => change.family === family),
      catalogue,
    ),
  );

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

function machineOf(
  name: string,
  members: readonly StateClass[],
  changes: readonly Change[],
  catalogue: Catalogue,
): Machine {
  // A subclass that keeps its parent's name is the same state to a player.
  const headOf = (state: StateClass): string =>
    (
      state.lineage.findLast((entry) =>
        members.some((m) => m.entry === entry && m.name === state.name),
      ) ?? state.entry
    ).id;
  const states = [...groupBy(members, headOf)].map(([head, group]): MachineState => ({
    types: [head, ...group.map(({ entry }) => entry.id).filter((id) => id !== head)],
    name: group[0].name,
  }));
  const arrows = changes.flatMap(({ from, to, label }) =>
    to ? [{ from: typeof from === 'string' ? from : headOf(from), to: headOf(to), label }] : [],
  );
  const transitions = [...groupBy(arrows, ({ from, to }) => `${from} ${to}`).values()].map(
    (same) => ({
      from: same[0].from,
      to: same[0].to,
      labels: [...new Set(same.map(({ label }) => label).filter(Boolean))],
    }),
  );
  const unresolved = changes
    .filter(({ to }) => !to)
    .map(({ code }) => `${catalogue.whereIs(code)}: ${textOf(code)}`);
  return { name, states, transitions, unresolved: [...new Set(unresolved)] };
}
