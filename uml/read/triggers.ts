import * as ts from 'typescript/ast';
import { memberName } from './members.ts';
import { nodesAround, textOf } from './syntax.ts';

const MAX_CONDITION_LENGTH = 36;

/**
 * Says when a change of state happens: `[the condition]` that picks its target, if that is short
 * enough to read on an arrow, or else the `method()` that makes the change.
 */
export function triggerOf(change: ts.Node, target: ts.Node): string {
  const condition = conditionFor(nodesAround(target).includes(change) ? target : change);
  const text = condition?.replaceAll(/\bthis\./g, '');
  if (text && text.length <= MAX_CONDITION_LENGTH) return `[${text}]`;
  const method = nodesAround(change)
    .filter((node) => ts.isClassElement(node) || ts.isFunctionDeclaration(node))
    .map(memberName)
    .find(Boolean);
  return method ? `${method}()` : '';
}

/** The innermost condition that must hold for a node to run. */
function conditionFor(node: ts.Node): string | undefined {
  for (const inner of [node, ...nodesAround(node)]) {
    const outer = inner.parent;
    if (!outer || ts.isFunctionLikeDeclaration(outer)) break;
    if (ts.isIfStatement(outer) && inner !== outer.expression) {
      if (inner === outer.thenStatement) return textOf(outer.expression);
      return ts.isIfStatement(outer.parent) ? 'else' : opposite(outer.expression);
    }
    if (ts.isConditionalExpression(outer) && inner !== outer.condition) {
      return inner === outer.whenTrue ? textOf(outer.condition) : opposite(outer.condition);
    }
    if (ts.isCaseClause(outer)) return textOf(outer.expression);
  }
  return undefined;
}

function opposite(condition: ts.Node): string {
  if (
    ts.isPrefixUnaryExpression(condition) &&
    condition.operator === ts.SyntaxKind.ExclamationToken
  ) {
    return textOf(condition.operand);
  }
  return ts.isBinaryExpression(condition) ? `!(${textOf(condition)})` : `!${textOf(condition)}`;
}
