// A page has no budget of steps, and code that never ends would hang its whole tab.
import type { Node } from '@babel/types';
import { nodesIn, parseCode, spanOf, withEdits, type Edit } from '../../project/syntax.ts';

const LIMIT_MS = 2000;
const TURNS_PER_LOOK = 32;
const LONGEST_GAP_MS = 250;

/**
 * The count starts again whenever the page has had its turn. A long gap between two looks counts
 * for little, since it may have been a breakpoint. A worker holds up no page, and may take its time.
 * A call is stopped later than a loop, so that a loop gets the blame for the calls that it makes.
 */
const guardFor = (limitMs: number): string => `
var loop$turns, loop$ms, loop$lookedAt;
function loop$guard(isCall) {
  if (loop$ms > ${limitMs}) {
    if (!isCall) throw new globalThis.Error('A loop was still running after ${limitMs / 1000} s. Does it ever end?');
    if (loop$ms > ${limitMs + LONGEST_GAP_MS}) throw new globalThis.Error('A function was still running after ${limitMs / 1000} s. Does it call itself without end?');
  }
  if ((loop$turns = (loop$turns | 0) + 1) % ${TURNS_PER_LOOK} || !globalThis.document) return;
  const now = globalThis.Date.now();
  if (loop$lookedAt) loop$ms += globalThis.Math.min(${LONGEST_GAP_MS}, now - loop$lookedAt);
  else loop$ms = 0, globalThis.queueMicrotask(() => (loop$lookedAt = loop$ms = 0));
  loop$lookedAt = now;
}
`;

/** JavaScript whose loops and calls throw if they keep the page waiting. No line of it moves. */
export function withLoopGuard(code: string, limitMs = LIMIT_MS, edits = guardsIn(code)): string {
  return edits.length > 0 ? withEdits(code, edits) + guardFor(limitMs) : code;
}

/** What `withLoopGuard` inserts, and where. */
export function guardsIn(code: string): Edit[] {
  return nodesIn(parseCode(code)).flatMap(guardsOf);
}

function guardsOf(node: Node): Edit[] {
  switch (node.type) {
    case 'ForStatement':
    case 'ForInStatement':
    case 'ForOfStatement':
    case 'WhileStatement':
    case 'DoWhileStatement':
      return around(node.body, '{loop$guard();', '}');
    case 'FunctionDeclaration':
    case 'FunctionExpression':
    case 'ArrowFunctionExpression':
    case 'ObjectMethod':
    case 'ClassMethod':
    case 'ClassPrivateMethod': {
      const { body } = node;
      if (body.type !== 'BlockStatement') return around(body, '(loop$guard(true),', ')');
      // A "use strict" must stay first.
      const directive = body.directives.at(-1);
      const at = directive ? spanOf(directive)[1] : spanOf(body)[0] + 1;
      return [[at, at, ';loop$guard(true);']];
    }
    default:
      return [];
  }
}

function around(node: Node, before: string, after: string): Edit[] {
  const [start, end] = spanOf(node);
  return [
    [start, start, before],
    [end, end, after],
  ];
}
