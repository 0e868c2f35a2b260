import * as ts from 'typescript/ast';
import type { Entry } from './catalogue.ts';

export interface Heritage {
  readonly kind: 'extends' | 'implements';
  readonly node: ts.HeritageClauseElement;
}

export function heritageOf({ parts }: Entry): Heritage[] {
  return parts
    .flatMap((part) => ('heritageClauses' in part ? [...(part.heritageClauses ?? [])] : []))
    .flatMap(({ token, types }) => {
      const kind = token === ts.SyntaxKind.ExtendsKeyword ? 'extends' : 'implements';
      return types.map((node): Heritage => ({ kind, node }));
    });
}

/** The part of a node that may be the name of a type. */
export function nameIn(node: ts.Node): ts.Node | undefined {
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

/** Could it be nothing but a type's, as in `new Pill()`? */
export function namesType(name: ts.Node): boolean {
  if (ts.isTypeReferenceNode(name.parent)) return !['const', ''].includes(name.getText());
  const { parent } = name;
  return (
    ts.isIdentifier(name) &&
    (ts.isNewExpression(parent) || ts.isExpressionWithTypeArguments(parent))
  );
}
