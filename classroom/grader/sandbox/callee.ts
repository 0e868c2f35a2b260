import type { Node } from '@babel/types';
import { nodesIn, parseCode, spanOf } from '../../project/syntax.ts';
import type { Bundle } from './bundle.ts';

const parsed = new WeakMap<Bundle, Node[]>();

/**
 * QuickJS says only "not a function". This puts in the name that was called, as a browser does, from
 * the place in the bundle's code where the stack trace begins.
 */
export function withCallee(message: string, stack: string, bundle: Bundle): string {
  const [, line, column] = /^.*solution\.js:(\d+):(\d+)/.exec(stack) ?? [];
  if (!/^TypeError: not a (function|constructor)$/.test(message) || !line) return message;
  const { code } = bundle;
  const offset = code.split('\n', Number(line) - 1).join('\n').length + Number(column);
  const nodes = parsed.get(bundle) ?? nodesIn(parseCode(code));
  parsed.set(bundle, nodes);

  for (const node of nodes.toReversed()) {
    if (node.type !== 'CallExpression' && node.type !== 'NewExpression') continue;
    const [start, end] = spanOf(node.callee);
    if (offset < start || offset >= (node.arguments[0]?.start ?? node.end ?? 0)) continue;
    const kind = node.type === 'NewExpression' ? 'constructor' : 'function';
    return `TypeError: ${code.slice(start, end).replaceAll(/\s/g, '')} is not a ${kind}`;
  }
  return message;
}
