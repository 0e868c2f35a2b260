import type { Entry } from './catalogue.ts';

/** The classes that the patterns build on. A project's own `State` or `Proxy` is none of them. */
const BASES = {
  State: 'patterns/state.ts',
  StateMachine: 'patterns/state-machine.ts',
  BaseProxy: 'patterns/base-proxy.ts',
  BaseIterator: 'patterns/base-iterator.ts',
};

/** The ids of a pattern's base class: one, or none in a project that doesn't import it. */
export function baseIds(entries: readonly Entry[], base: keyof typeof BASES): string[] {
  return entries
    .filter(({ name, parts }) => {
      return name === base && parts[0].getSourceFile().fileName.endsWith(`/${BASES[base]}`);
    })
    .map(({ id }) => id);
}
