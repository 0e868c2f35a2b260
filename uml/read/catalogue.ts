import * as ts from 'typescript/ast';
import type { API, Checker, Program, Symbol, Type } from 'typescript/sync';
import { groupBy, reach } from '../graph.ts';
import { pathOf } from '../model.ts';
import { identifiers } from '../plantuml/identifiers.ts';
import type { Project } from '../project.ts';
import { declaredName } from './declared-names.ts';
import { memberNodes } from './members.ts';
import { AS_WRITTEN, typeQueries, type TypeQueries } from './type-queries.ts';
import { sourceFilesOf, type Place } from './source-files.ts';
import { hasModifier, lineAt, nodesIn } from './syntax.ts';

export type TypeDeclaration =
  ts.ClassLikeDeclaration | ts.InterfaceDeclaration | ts.EnumDeclaration | ts.TypeAliasDeclaration;

/** A type of the project or of one of its libraries. */
export interface Entry extends Place {
  readonly id: string;
  readonly name: string;
  /** An interface, for one, may be declared in several parts. */
  readonly parts: readonly [TypeDeclaration, ...TypeDeclaration[]];
  readonly members: readonly ts.Node[];
}

/** What TypeScript calls a mixin's class, any other with no name, and a default export. */
const NO_NAME = /([\w$]+(<[^&]*>)?\.)?\(Anonymous class\)|(?<!['"\w])default(?!['":?\w])/g;

/** The types that may get a box. They are found by symbol, so equal names never confuse it. */
export class Catalogue {
  readonly checker: Checker;
  readonly query: TypeQueries;
  readonly files: ReadonlyMap<ts.SourceFile, Place>;
  readonly entries: readonly Entry[];
  /** The project's classes that have no name to put on a box. */
  readonly nameless: readonly ts.Node[];
  private readonly paths: ReadonlySet<string>;
  private readonly byPart = new Map<ts.Node, Entry>();
  private readonly globals = new Map<string, Entry>();
  private readonly bySymbol = new Map<Symbol, Entry | undefined>();

  constructor(api: API, program: Program, project: Project) {
    this.checker = program.getProject().checker;
    this.query = typeQueries(api, this.checker);
    this.files = sourceFilesOf(api, program, project);
    this.paths = new Set([...this.files.keys()].map(({ path }) => path));

    const found = [...this.files].flatMap(([file, place]) =>
      nodesIn(file)
        .filter(isTypeDeclaration)
        .map((node) => ({ node, name: declaredName(node) ?? '', place })),
    );
    const declared = found.filter(({ name }) => name);
    this.nameless = found
      .filter(({ name, place }) => !name && !place.library)
      .map(({ node }) => node);
    const namesakes = groupBy(declared, ({ name }) => name);
    const merged = groupBy(declared, ({ node, name }) => {
      const mayMerge = (namesakes.get(name)?.length ?? 0) > 1;
      return (mayMerge && this.checker.getSymbolOfNode(node)) || node;
    });
    const nextId = identifiers();
    this.entries = [...merged.values()].map(([{ node, name, place }, ...others]) => {
      const parts = [node, ...others.map((other) => other.node)] as const;
      return { ...place, id: nextId(name), name, parts, members: memberNodes(parts) };
    });
    for (const entry of this.entries) {
      for (const part of entry.parts) this.byPart.set(part, entry);
      const { parent } = entry.parts[0];
      if (ts.isSourceFile(parent) && !parent.externalModuleIndicator) {
        this.globals.set(entry.name, entry);
      }
    }
  }

  ofNode(node: ts.Node | undefined): Entry | undefined {
    return node && this.byPart.get(node);
  }

  /** Sees through imports. A member of an enum stands for its enum. */
  ofSymbol(symbol: Symbol | undefined): Entry | undefined {
    if (!symbol) return undefined;
    if (!this.bySymbol.has(symbol)) {
      const entries = this.declarationsOf(symbol).map((node) => {
        if (ts.isVariableDeclaration(node)) return this.ofNode(node.initializer);
        return this.ofNode(ts.isEnumMember(node) ? node.parent : node);
      });
      // A script's own `Node` or `Text` clashes with the browser's, and TypeScript picks that one.
      this.bySymbol.set(
        symbol,
        entries.length > 0 ? entries.find(Boolean) : this.globals.get(symbol.name),
      );
    }
    return this.bySymbol.get(symbol);
  }

  /** The class, interface or enum that a type is, or else the alias that it goes by. */
  ofType(type: Type): Entry | undefined {
    return this.ofSymbol(type.getSymbol()) ?? this.ofSymbol(type.getAliasSymbol());
  }

  /** Leaves out those in other files, which TypeScript would have to send over first. */
  declarationsOf(symbol: Symbol | undefined): ts.Node[] {
    return (symbol ? this.query.originalOf.get(symbol).declarations : [])
      .filter(({ path }) => this.paths.has(path))
      .flatMap((handle) => handle.resolve() ?? []);
  }

  /** The type that a node leaves out. TypeScript has no name for some classes that have a box. */
  textOf(type: Type, node: ts.Node): string {
    const text = this.query.textOf.get(type);
    const gaps = text.match(NO_NAME);
    if (!gaps) return text;
    const names = [...reach([type], (each) => this.query.partsOf.get(each))]
      .flatMap((each) => this.ofType(each) ?? [])
      .filter(({ parts: [part] }) => !part.name)
      .map(({ name }) => name);
    if (names.length === gaps.length) return text.replaceAll(NO_NAME, () => names.shift() ?? '');
    // Seen from the node, a class has the name that it was imported by.
    return this.checker.typeToString(type, node, AS_WRITTEN);
  }

  /** `src/pill.ts:12`, for a message. */
  whereIs(node: ts.Node): string {
    const place = this.files.get(node.getSourceFile());
    return `${place && pathOf(place)}:${lineAt(node)}`;
  }
}

export function isConcrete({ parts }: Entry): boolean {
  return parts.some(
    (part) => ts.isClassLikeDeclaration(part) && !hasModifier(part, ts.ModifierFlags.Abstract),
  );
}

function isTypeDeclaration(node: ts.Node): node is TypeDeclaration {
  return (
    ts.isClassLikeDeclaration(node) ||
    ts.isInterfaceDeclaration(node) ||
    ts.isEnumDeclaration(node) ||
    ts.isTypeAliasDeclaration(node)
  );
}
