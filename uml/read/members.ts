import * as ts from 'typescript/ast';
import { groupBy } from '../graph.ts';
import type { Member } from '../model.ts';
import type { Catalogue, Entry, TypeDeclaration } from './catalogue.ts';
import { hasModifier, lineAt, nodesAround, nodesIn, textOf } from './syntax.ts';

/** In JavaScript, the `this.legs` of `this.legs = 4` declares one too. */
export type Field =
  | ts.PropertyDeclaration
  | ts.PropertySignatureDeclaration
  | ts.ParameterDeclaration
  | (ts.PropertyAccessExpression & { type?: undefined });

const MODIFIERS = [
  ['static', ts.ModifierFlags.Static],
  ['abstract', ts.ModifierFlags.Abstract],
  ['readonly', ts.ModifierFlags.Readonly],
] as const;

/** The nodes that declare a type's members, with the fields that its constructor declares. */
export function memberNodes(parts: readonly TypeDeclaration[]): ts.Node[] {
  const members = parts
    .flatMap(bodyOf)
    .flatMap((node) =>
      ts.isConstructorDeclaration(node) ? [...node.parameters.filter(isField), node] : [node],
    );
  const assigned = groupBy(parts.flatMap(assignedFields), memberName);
  for (const node of assigned.size > 0 ? members : []) assigned.delete(memberName(node));
  return [...[...assigned.values()].map(([first]) => first), ...members];
}

function assignedFields(part: TypeDeclaration): ts.Node[] {
  if (!/\.[cm]?jsx?$/.test(part.getSourceFile().fileName)) return [];
  return nodesIn(part)
    .filter(ts.isBinaryExpression)
    .filter(({ operatorToken }) => operatorToken.kind === ts.SyntaxKind.EqualsToken)
    .map(({ left }) => left)
    .filter((left) => ts.isPropertyAccessExpression(left) && ts.isThisExpression(left.expression))
    .filter((left) => nodesAround(left).find(ts.isClassLikeDeclaration) === part);
}

export function isField(node: ts.Node): node is Field {
  return ts.isParameterDeclaration(node)
    ? hasModifier(node, ts.ModifierFlags.ParameterPropertyModifier)
    : ts.isPropertyDeclaration(node) ||
        ts.isPropertySignatureDeclaration(node) ||
        ts.isPropertyAccessExpression(node);
}

export function hasInferredResult(node: ts.Node): boolean {
  return (ts.isMethodDeclaration(node) || ts.isGetAccessorDeclaration(node)) && !node.type;
}

export function memberName(node: ts.Node): string | undefined {
  if (ts.isConstructorDeclaration(node)) return 'constructor';
  const { name } = node as { name?: ts.Node };
  return name && textOf(name);
}

export function readMembers(entry: Entry, catalogue: Catalogue): Member[] {
  const [first] = entry.parts;
  if (ts.isTypeAliasDeclaration(first) && !ts.isTypeLiteralNode(first.type)) {
    const choices = ts.isUnionTypeNode(first.type) ? first.type.types : [first.type];
    return choices.map((choice) => value(textOf(choice)));
  }
  const nodes = entry.members;
  const overloaded = new Set(nodes.filter(isOverload).map(memberName));
  return nodes
    .filter(
      (node) => isOverload(node) || overloaded.size === 0 || !overloaded.has(memberName(node)),
    )
    .flatMap((node) => {
      const member = readMember(node, catalogue);
      return member ? { ...member, line: lineAt(node) } : [];
    });
}

function bodyOf(part: TypeDeclaration): readonly ts.Node[] {
  if (!ts.isTypeAliasDeclaration(part)) return [...part.members];
  return ts.isTypeLiteralNode(part.type) ? [...part.type.members] : [];
}

/** Callers see an overloaded method's signatures, and never the one that has the body. */
function isOverload(node: ts.Node): boolean {
  return (ts.isMethodDeclaration(node) || ts.isConstructorDeclaration(node)) && !node.body;
}

function readMember(node: ts.Node, catalogue: Catalogue): Member | undefined {
  const { query } = catalogue;
  const typeOf = (holder: Field): string =>
    holder.type ? textOf(holder.type) : catalogue.textOf(query.typeAt.get(holder), holder);
  const name = memberName(node) ?? '';
  if (ts.isEnumMember(node)) return value(name);

  const common = {
    name: name + (isOptional(node) ? '?' : ''),
    visibility: visibilityOf(node, name),
    modifiers: MODIFIERS.filter(([, flag]) => hasModifier(node, flag)).map(([word]) => word),
  };
  if (isField(node)) return name ? { ...common, kind: 'field', type: typeOf(node) } : undefined;
  if (!ts.isSignatureDeclaration(node)) return undefined;

  const parameters = node.parameters.map((parameter) => {
    const dots = parameter.dotDotDotToken ? '...' : '';
    const optional = parameter.questionToken || parameter.initializer ? '?' : '';
    // A pattern such as `{ row, column }` is the method's own business.
    const label = ts.isIdentifier(parameter.name) ? `${parameter.name.text}${optional}: ` : '';
    return dots + label + typeOf(parameter);
  });
  if (ts.isConstructorDeclaration(node)) return { ...common, kind: 'constructor', parameters };
  if (ts.isSetAccessorDeclaration(node)) return { ...common, kind: 'set', parameters };

  const type = node.type ? textOf(node.type) : catalogue.textOf(query.returnTypeOf.get(node), node);
  if (ts.isGetAccessorDeclaration(node)) return { ...common, kind: 'get', type };
  if (ts.isIndexSignatureDeclaration(node)) {
    return { ...common, kind: 'field', name: `[${parameters.join()}]`, type };
  }
  const generics = node.typeParameters?.map((parameter) => parameter.name.text).join(', ');
  const called = ts.isConstructSignatureDeclaration(node) ? 'new' : common.name;
  return {
    ...common,
    kind: 'method',
    name: called + (generics ? `<${generics}>` : ''),
    parameters,
    type,
  };
}

function value(name: string): Member {
  return { kind: 'value', name, visibility: 'public', modifiers: [] };
}

function isOptional(node: ts.Node): boolean {
  const { postfixToken, questionToken } = node as {
    postfixToken?: ts.Node;
    questionToken?: ts.Node;
  };
  return (postfixToken ?? questionToken)?.kind === ts.SyntaxKind.QuestionToken;
}

function visibilityOf(node: ts.Node, name: string): Member['visibility'] {
  if (name.startsWith('#') || hasModifier(node, ts.ModifierFlags.Private)) return 'private';
  return hasModifier(node, ts.ModifierFlags.Protected) ? 'protected' : 'public';
}
