import type { Node } from 'typescript/ast';
import { groupBy, reach } from '../graph.ts';
import { ANYWHERE, START, type Machine, type MachineState } from '../model.ts';
import type { Catalogue } from './catalogue.ts';
import type { StateClass } from './state-class.ts';
import { textOf } from './syntax.ts';

/** One way for a machine to get a state. */
export interface Change {
  readonly family: string | undefined;
  readonly from: StateClass | typeof START | typeof ANYWHERE;
  readonly to: StateClass | undefined;
  readonly label: string;
  readonly code: Node;
}

/** Gathers a family's classes into states, and its changes into transitions. */
export function machineOf(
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

  // In the order in which a game reaches them, which is the order in which they are laid out.
  const after = (id: string): string[] =>
    transitions.filter(({ from }) => from === id).map(({ to }) => to);
  const order = [
    ...new Set([...reach([START], after), ANYWHERE, ...states.map(({ types }) => types[0])]),
  ];
  return {
    name,
    states: states.toSorted((a, b) => order.indexOf(a.types[0]) - order.indexOf(b.types[0])),
    transitions: transitions.toSorted((a, b) => order.indexOf(a.from) - order.indexOf(b.from)),
    unresolved: [...new Set(unresolved)],
  };
}
