import * as ts from 'typescript/ast';
import type { Symbol, Type } from 'typescript/sync';
import { CREATES, type Relation } from '../model.ts';
import type { Catalogue, Entry } from './catalogue.ts';
import { Holdings, type Holding } from './holdings.ts';
import { isField, memberName, memberNodes, type Field } from './members.ts';
import { nodesIn, textOf } from './syntax.ts';

/** Reads the arrows that leave a type. */
export class RelationReader {
  /** The names of types that TypeScript could not find, where they are used. */
  readonly unknown: ts.Node[] = [];
  private readonly holdings: Holdings;

  constructor(private readonly catalogue: Catalogue) {
    this.holdings = new Holdings(catalogue);
  }

  read(entry: Entry): Relation[] {
    const strong = [...this.supertypes(entry), ...this.associations(entry)];
    const linked = new Set([entry.id, ...strong.map(({ to }) => to)]);
    return [...strong, ...this.dependencies(entry).filter(({ to }) => !linked.has(to))];
  }

  private supertypes({ id, parts }: Entry): Relation[] {
    const { catalogue } = this;
    return parts
      .flatMap((part) => ('heritageClauses' in part ? [...(part.heritageClauses ?? [])] : []))
      .flatMap(({ token, types }) => types.map((node) => ({ token, node })))
      .flatMap(({ token, node }) => {
        const type = catalogue.checker.getTypeAtLocation(node);
        const kind = token === ts.SyntaxKind.ExtendsKeyword ? 'extends' : 'implements';
        const written = node.typeArguments?.map(textOf).join(', ');
        // A mixin gives an intersection.
        const parents = type.isErrorType()
          ? [this.named(node)]
          : partsOf(type, catalogue).map((part) => catalogue.ofType(part));
        return parents.flatMap((parent): Relation[] =>
          parent
            ? [{ kind, from: id, to: parent.id, ...(written && { label: `<${written}>` }) }]
            : [],
        );
      });
  }

  private associations(entry: Entry): Relation[] {
    return memberNodes(entry)
      .filter(isField)
      .flatMap((field) =>
        this.heldBy(field).map((held) => ({
          kind: 'association',
          from: entry.id,
          to: held.entry.id,
          label: memberName(field),
          multiplicity: held.multiplicity,
        })),
      );
  }

  private heldBy(field: Field): readonly Holding[] {
    const type = this.catalogue.checker.getTypeAtLocation(field);
    const entry = field.type && type.isErrorType() && this.named(field.type);
    return entry ? [{ entry, multiplicity: '1' }] : this.holdings.of(type);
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

    const names = entry.parts.flatMap(nodesIn).flatMap((node) => nameIn(node) ?? []);
    catalogue.checker.getSymbolAtLocation(names).forEach((symbol, index) => {
      const name = names[index];
      if (!name) return;
      if (!ts.isHeritageClause(name.parent.parent)) {
        use(
          catalogue.ofSymbol(symbol) ?? this.sharedObject(symbol),
          ts.isNewExpression(name.parent),
        );
      }
      const found = catalogue.original(symbol)?.declarations.length;
      if (!found && namesType(name)) this.unknown.push(name);
    });

    for (const node of memberNodes(entry)) {
      if ((ts.isMethodDeclaration(node) || ts.isGetAccessorDeclaration(node)) && !node.type) {
        const inferred = catalogue.checker.getSignatureFromDeclaration(node).getReturnType();
        for (const held of this.holdings.of(inferred)) use(held.entry);
      }
    }
    return [...used].map(([{ id }, { created }]) => ({
      kind: 'dependency',
      from: entry.id,
      to: id,
      ...(created && { label: CREATES }),
    }));
  }

  /** The class of a constant such as `const PAUSE = new Command()` at the top of a file. */
  private sharedObject(symbol: Symbol | undefined): Entry | undefined {
    const { catalogue } = this;
    const made = catalogue
      .declarationsOf(symbol)
      .filter(ts.isVariableDeclaration)
      .find((node) => ts.isSourceFile(node.parent.parent.parent))?.initializer;
    return made && ts.isNewExpression(made)
      ? catalogue.ofType(catalogue.checker.getTypeAtLocation(made))
      : undefined;
  }
}

function partsOf(type: Type, catalogue: Catalogue): readonly Type[] {
  return type.isIntersectionType() && !catalogue.ofType(type) ? type.getTypes() : [type];
}

/** The part of a node that may be the name of a type. */
function nameIn(node: ts.Node): ts.Node | undefined {
  if (ts.isTypeReferenceNode(node)) return node.typeName;
  if (ts.isTypeQueryNode(node)) return node.exprName;
  if (ts.isNewExpression(node) || ts.isExpressionWithTypeArguments(node)) return node.expression;
  if (ts.isPropertyAccessExpression(node) && ts.isIdentifier(node.expression)) {
    return node.expression;
  }
  const isTest =
    ts.isBinaryExpression(node) && node.operatorToken.kind === ts.SyntaxKind.InstanceOfKeyword;
  return isTest ? node.right : undefined;
}

function namesType(name: ts.Node): boolean {
  if (ts.isTypeReferenceNode(name.parent)) return !['const', ''].includes(name.getText());
  const { parent } = name;
  return (
    ts.isIdentifier(name) &&
    (ts.isNewExpression(parent) || ts.isExpressionWithTypeArguments(parent))
  );
}
