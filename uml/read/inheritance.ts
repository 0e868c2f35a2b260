import type { Type } from 'typescript/sync';
import type { Hierarchy } from '../hierarchy.ts';
import type { Catalogue, Entry } from './catalogue.ts';

/** The classes that the patterns build on. A project's own `State` or `Proxy` is none of them. */
const BASES = {
  State: '/patterns/state.ts',
  StateMachine: '/patterns/state-machine.ts',
  BaseProxy: '/patterns/base-proxy.ts',
  BaseIterator: '/patterns/base-iterator.ts',
};

type Base = keyof typeof BASES;

/** How a catalogue's types are related to each other, and to the patterns' base classes. */
export class Inheritance {
  private readonly byId: ReadonlyMap<string, Entry>;

  constructor(
    private readonly catalogue: Catalogue,
    private readonly hierarchy: Hierarchy,
  ) {
    this.byId = new Map(catalogue.entries.map((entry) => [entry.id, entry]));
  }

  /** One, or none. */
  entry(id: string): Entry[] {
    const entry = this.byId.get(id);
    return entry ? [entry] : [];
  }

  /** A type, then all that it inherits from, nearest first. */
  lineageOf({ id }: Entry): Entry[] {
    return [...this.hierarchy.withAncestors([id])].flatMap((other) => this.entry(other));
  }

  /** A type and all that inherit from it, in the order of the source. */
  familyOf({ id }: Entry): Entry[] {
    const family = this.hierarchy.withDescendants([id]);
    return this.catalogue.entries.filter((entry) => family.has(entry.id));
  }

  /** Empty in a project that doesn't import that base class. */
  familyOfBase(base: Base): Entry[] {
    return this.catalogue.entries
      .filter((entry) => isBase(entry, base))
      .flatMap((entry) => this.familyOf(entry));
  }

  /** The `Pill` of `extends BaseProxy<Pill>`, for a class that extends a base class directly. */
  argumentToBase({ parts }: Entry): Type | undefined {
    const { catalogue } = this;
    const [parent] = catalogue.query.typeAt.get(parts[0]).getBaseTypes() ?? [];
    const entry = parent && catalogue.ofType(parent);
    const isDirect = entry && (isBase(entry, 'State') || isBase(entry, 'BaseProxy'));
    return isDirect ? catalogue.query.partsOf.get(parent)[0] : undefined;
  }
}

export function isBase({ name, parts }: Entry, base: Base): boolean {
  return name === base && parts[0].getSourceFile().fileName.endsWith(BASES[base]);
}
