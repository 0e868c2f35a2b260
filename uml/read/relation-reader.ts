import * as ts from 'typescript/ast';
import { SymbolFlags, type Symbol } from 'typescript/sync';
import { addTo } from '../graph.ts';
import { CREATES, type Relation } from '../model.ts';
import type { Catalogue, Entry } from './catalogue.ts';
import { HeldTypes, type HeldType } from './held-types.ts';
import { hasInferredResult, isField, memberName, type Field } from './members.ts';
import { nodesIn, textOf } from './syntax.ts';
import { heritageOf, nameIn, namesType } from './type-names.ts';

/** A name in a type's code that may be another type's. */
interface Use {
  readonly name: ts.Node;
  readonly symbol?: Symbol;
}

const TYPES = SymbolFlags.Class | SymbolFlags.Interface | SymbolFlags.Enum;
/** Nobody expects a box for the language's own types, or for a package's. */
const PACKAGE = /node_modules|\/lib\.[\w.]+\.d\.ts$/;

/** Reads the arrows that leave a type. */
export class RelationReader {
  /** The names of types that TypeScript could not find, where they are used. */
  readonly unknown: ts.Node[] = [];
  /** The names of types whose source is neither the project's nor a library's. */
  readonly outside: ts.Node[] = [];
  /** What each type inherits from that has no box. */
  readonly otherSupertypes = new Map<Entry, string[]>();
  private readonly heldTypes: HeldTypes;

  private readonly uses = new Map<Entry, Use[]>();

  /** Asks the checker about all the types at once, which is several times faster. */
  constructor(private readonly catalogue: Catalogue) {
    const { query, checker, entries } = catalogue;
    const members = entries.flatMap(({ members }) => members);
    const fields = members.filter(isField);
    const results = query.returnTypeOf.getAll(members.filter(hasInferredResult));
    const supertypes = entries.flatMap(heritageOf).map(({ node }) => node);
    this.heldTypes = new HeldTypes(catalogue);
    this.heldTypes.prepare([...query.typeAt.getAll([...fields, ...supertypes]), ...results]);
    query.textOf.getAll([...query.typeAt.getAll(fields.filter(({ type }) => !type)), ...results]);

    const uses = entries.flatMap((entry) =>
      entry.parts
        .flatMap(nodesIn)
        .flatMap((node) => nameIn(node) ?? [])
        .map((name) => ({ entry, name })),
    );
    const symbols = checker.getSymbolAtLocation(uses.map(({ name }) => name));
    query.originalOf.getAll(symbols.filter((symbol) => symbol !== undefined));
    uses.forEach(({ entry, name }, index) =>
      addTo(this.uses, entry, { name, symbol: symbols[index] }),
    );
  }

  read(entry: Entry): Relation[] {
    const strong = [...this.supertypes(entry), ...this.associations(entry)];
    const linked = new Set([entry.id, ...strong.map(({ to }) => to)]);
    return [...strong, ...this.dependencies(entry).filter(({ to }) => !linked.has(to))];
  }

  private supertypes(entry: Entry): Relation[] {
    return heritageOf(entry).flatMap(({ kind, node }) => {
      const parents = this.parentsOf(node).filter((parent) => parent !== entry);
      if (parents.length === 0 && !this.isMixinBase(node)) {
        addTo(this.otherSupertypes, entry, `${kind} ${textOf(node)}`);
      }
      const written = node.typeArguments?.map(textOf).join(', ');
      const called = textOf(nameIn(node) ?? node);
      return parents.map(({ id, name }) => ({
        kind,
        from: entry.id,
        to: id,
        ...(written && { label: `<${written}>` }),
        ...(called !== name && /^[\w$]+$/.test(called) && { alias: called }),
      }));
    });
  }

  private parentsOf(node: ts.Node): Entry[] {
    const { catalogue } = this;
    const type = catalogue.query.typeAt.get(node);
    // A mixin gives an intersection.
    const isMixed = type.isIntersectionType() && !catalogue.ofType(type);
    const parents = type.isErrorType()
      ? [this.named(node)]
      : (isMixed ? catalogue.query.partsOf.get(type) : [type]).map((part) =>
          catalogue.ofType(part),
        );
    // One that is loosely typed loses the class that it was given.
    const name = nameIn(node);
    const given = (name && ts.isCallExpression(name) ? nodesIn(name) : [])
      .filter(ts.isIdentifier)
      .flatMap((each) => this.classesNamedBy(each));
    return [...new Set([...parents.filter((parent) => parent !== undefined), ...given])];
  }

  /** The class that a name stands for, or the one in the mixin that it stands for. */
  private classesNamedBy(name: ts.Node): Entry[] {
    const { catalogue } = this;
    const symbol = catalogue.checker.getSymbolAtLocation(name);
    return catalogue
      .declarationsOf(symbol)
      .flatMap((node) => nodesIn(node).find(ts.isClassLikeDeclaration) ?? [])
      .flatMap((node) => catalogue.ofNode(node) ?? []);
  }

  /** The `Base` of `(Base) => class extends Base {}`. */
  private isMixinBase(node: ts.Node): boolean {
    const name = nameIn(node);
    const symbol = name && this.catalogue.checker.getSymbolAtLocation(name);
    return this.catalogue.declarationsOf(symbol).some(ts.isParameterDeclaration);
  }

  private associations(entry: Entry): Relation[] {
    return entry.members.filter(isField).flatMap((field) =>
      this.heldBy(field).map((held) => ({
        kind: 'association',
        from: entry.id,
        to: held.entry.id,
        label: memberName(field),
        multiplicity: held.multiplicity,
      })),
    );
  }

  private heldBy(field: Field): readonly HeldType[] {
    const type = this.catalogue.query.typeAt.get(field);
    const entry = field.type && type.isErrorType() && this.named(field.type);
    return entry ? [{ entry, multiplicity: '1' }] : this.heldTypes.of(type);
  }

  /** A type with the wrong number of type arguments has only its name left to go by. */
  private named(node: ts.Node): Entry | undefined {
    const name = nameIn(node);
    return name && this.catalogue.ofSymbol(this.catalogue.checker.getSymbolAtLocation(name));
  }

  private dependencies(entry: Entry): Relation[] {
    const { catalogue } = this;
    const used = new Map<Entry, { created: boolean }>();
    const use = (other: Entry | undefined, created = false): void => {
      if (other && !used.get(other)?.created) used.set(other, { created });
    };

    for (const { name, symbol } of this.uses.get(entry) ?? []) {
      if (!ts.isHeritageClause(name.parent.parent)) {
        use(
          catalogue.ofSymbol(symbol) ?? this.sharedObject(symbol),
          ts.isNewExpression(name.parent),
        );
      }
      const original = symbol && catalogue.query.originalOf.get(symbol);
      const places = original?.declarations.map(({ path }) => path) ?? [];
      if (places.length === 0 && namesType(name)) this.unknown.push(name);
      const isBoxless = original && original.flags & TYPES && !catalogue.ofSymbol(symbol);
      if (isBoxless && places.length > 0 && !places.some((path) => PACKAGE.test(path))) {
        this.outside.push(name);
      }
    }
    for (const node of entry.members.filter(hasInferredResult)) {
      for (const held of this.heldTypes.of(catalogue.query.returnTypeOf.get(node))) use(held.entry);
    }
    return [...used].map(([{ id }, { created }]) => ({
      kind: 'dependency',
      from: entry.id,
      to: id,
      ...(created && { label: CREATES }),
    }));
  }

  /** The class of a constant such as `const PAUSE = new Action()` at the top of a file. */
  private sharedObject(symbol: Symbol | undefined): Entry | undefined {
    const { catalogue } = this;
    const made = catalogue
      .declarationsOf(symbol)
      .filter(ts.isVariableDeclaration)
      .find((node) => ts.isSourceFile(node.parent.parent.parent))?.initializer;
    return made && ts.isNewExpression(made)
      ? catalogue.ofType(catalogue.query.typeAt.get(made))
      : undefined;
  }
}
