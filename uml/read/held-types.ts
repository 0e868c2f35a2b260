import { ObjectFlags, SymbolFlags, TypeFlags, type Type } from 'typescript/sync';
import { groupBy } from '../graph.ts';
import type { Multiplicity } from '../model.ts';
import type { Catalogue, Entry } from './catalogue.ts';

export interface HeldType {
  readonly entry: Entry;
  readonly multiplicity: Multiplicity;
}

/** A generic type may nest itself without end. */
const MAX_DEPTH = 6;
const COLLECTION = /(Array|Set|Map|Iterable|Iterator|Generator)$/;
const NOTHING = TypeFlags.Undefined | TypeFlags.Null | TypeFlags.Void;
const COMPOUND = TypeFlags.StructuredType | TypeFlags.TypeParameter | TypeFlags.EnumLike;

/** Finds what a value of some type holds, and how many: a `Map<string, Virus>` holds many viruses. */
export class HeldTypes {
  private readonly known = new Map<Type, readonly HeldType[]>();

  constructor(private readonly catalogue: Catalogue) {}

  /** Saves time, if `of` will be asked about all of these. */
  prepare(types: readonly Type[]): void {
    const { partsOf } = this.catalogue.query;
    partsOf.getAll(partsOf.getAll(types).flat());
  }

  of(type: Type, depth = 0): readonly HeldType[] {
    if (!(type.flags & COMPOUND) || depth > MAX_DEPTH) return [];
    if (!this.known.has(type)) {
      const entry = this.entryOf(type);
      // Until it is known, a type that refers to itself finds this.
      this.known.set(type, entry ? [{ entry, multiplicity: '1' }] : []);
      this.known.set(type, merged(this.find(type, depth + 1)));
    }
    return this.known.get(type) ?? [];
  }

  private find(type: Type, depth: number): readonly HeldType[] {
    const within = (types: readonly Type[]): HeldType[] => types.flatMap((t) => this.of(t, depth));
    if (type.isTypeParameter()) {
      const bound = type.getConstraint();
      return bound ? this.of(bound, depth) : [];
    }

    const entry = this.entryOf(type);
    if (entry) {
      // A `Grid<Cell>` holds cells too, as many as the fields of `Grid` say.
      const given = this.argumentsOf(type).filter((item) => !item.isTypeParameter());
      const items = new Set(within(given).map((item) => item.entry));
      items.delete(entry);
      const inner = items.size > 0 ? this.inFields(type, depth) : [];
      return [{ entry, multiplicity: '1' }, ...inner.filter((item) => items.has(item.entry))];
    }

    if (type.isUnionType()) {
      const choices = this.catalogue.query.partsOf.get(type);
      const held = choices.map((choice) => this.of(choice, depth));
      const optional = choices.some(({ flags }) => flags & NOTHING);
      return [...groupBy(held.flat(), (item) => item.entry).values()].flatMap((items) => {
        const always = !optional && items.length === choices.length;
        return atLeast(always ? '1' : '0..1', items.slice(0, 1));
      });
    }
    if (type.isIntersectionType()) return within(this.catalogue.query.partsOf.get(type));

    if (type.isTypeReference()) {
      const many = type.isTupleType() || COLLECTION.test(type.getSymbol()?.name ?? '');
      return atLeast(many ? '*' : '1', within(this.argumentsOf(type)));
    }
    if (type.isMappedType() && type.getAliasSymbol()) {
      const [first, second] = type.getAliasTypeArguments();
      const isRecord = type.getAliasSymbol()?.name === 'Record';
      if (isRecord && second) return atLeast('*', this.of(second, depth));
      return first ? this.of(first, depth) : [];
    }
    const isLiteral = type.isObjectType() && type.objectFlags & ObjectFlags.Anonymous;
    return isLiteral ? this.inFields(type, depth) : [];
  }

  /** `typeof Pill` has the symbol of `Pill`, but is no pill. */
  private entryOf(type: Type): Entry | undefined {
    const { catalogue } = this;
    const alias = catalogue.ofSymbol(type.getAliasSymbol());
    const isAnonymous = type.isObjectType() && type.objectFlags & ObjectFlags.Anonymous;
    return alias ?? (isAnonymous ? undefined : catalogue.ofSymbol(type.getSymbol()));
  }

  private argumentsOf(type: Type): readonly Type[] {
    return type.isTypeReference()
      ? this.catalogue.query.partsOf.get(type)
      : type.getAliasTypeArguments();
  }

  private inFields(type: Type, depth: number): HeldType[] {
    const fields = type
      .getProperties()
      .filter(({ flags }) => flags & SymbolFlags.Property && !(flags & SymbolFlags.Prototype));
    return [
      ...this.catalogue.checker.getTypeOfSymbol(fields).flatMap((field) => this.of(field, depth)),
      ...type.getIndexInfos().flatMap(({ valueType }) => atLeast('*', this.of(valueType, depth))),
    ];
  }
}

function atLeast(outer: Multiplicity, heldTypes: readonly HeldType[]): HeldType[] {
  return heldTypes.map(({ entry, multiplicity }) => ({
    entry,
    multiplicity: outer === '1' || multiplicity === '*' ? multiplicity : outer,
  }));
}

/** What is held in two places is held more than once. */
function merged(heldTypes: readonly HeldType[]): HeldType[] {
  return [...groupBy(heldTypes, ({ entry }) => entry).values()].map(([first, ...others]) =>
    others.length > 0 ? { ...first, multiplicity: '*' } : first,
  );
}
