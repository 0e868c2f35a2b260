import * as ts from 'typescript/ast';
import { nameOfModule } from '../module-name.ts';
import type { TypeDeclaration } from './catalogue.ts';
import { nodesAround } from './syntax.ts';

/** What a type's box is called, after its namespaces. A class that nothing names has no box. */
export function declaredName(node: TypeDeclaration): string | undefined {
  const name = ownName(node);
  const spaces = nodesAround(node)
    .filter(ts.isModuleDeclaration)
    .flatMap(({ name: space }) =>
      ts.isIdentifier(space) && space.text !== 'global' ? space.text : [],
    );
  return name && [...spaces.toReversed(), name].join('.');
}

/** A class with no name takes that of its variable, of the mixin that returns it, or of its file. */
function ownName(node: TypeDeclaration): string | undefined {
  const holder = holderOf(node);
  if (ts.isVariableDeclaration(holder)) return nameIn(holder);
  if (node.name?.text) return node.name.text;
  if (ts.isClassDeclaration(node) || ts.isExportAssignment(holder)) {
    return nameOfModule(node.getSourceFile().fileName);
  }
  if (ts.isReturnStatement(holder) || ts.isArrowFunction(holder)) {
    const mixin = nodesAround(node).find(ts.isFunctionLikeDeclaration);
    return mixin && (nameIn(mixin) ?? nameIn(holderOf(mixin)));
  }
  const isAssigned = ts.isBinaryExpression(holder) && ts.isPropertyAccessExpression(holder.left);
  return nameIn(isAssigned ? holder.left : holder);
}

/** What lies around a value, past brackets and casts. */
function holderOf(node: ts.Node): ts.Node {
  const { parent } = node;
  const isWrapped =
    ts.isParenthesizedExpression(parent) ||
    ts.isAsExpression(parent) ||
    ts.isSatisfiesExpression(parent);
  return isWrapped ? holderOf(parent) : parent;
}

function nameIn(node: ts.Node): string | undefined {
  const { name } = node as { name?: ts.Node };
  return name && ts.isIdentifier(name) ? name.text : undefined;
}
