// A page has no budget of steps, and a loop that never ends would hang its whole tab.
import type { Node } from '@babel/types';
import { nodesIn, parseCode, spanOf, withEdits, type Edit } from '../../project/syntax.ts';

const LIMIT_MS = 2000;
const TURNS_PER_LOOK = 32;

/**
 * The count starts again whenever the page has had its turn. A long gap between two looks counts
 * for little, since it may have been a breakpoint. A worker holds up no page, and may take its time.
 */
const GUARD = `
var loop$turns, loop$ms, loop$lookedAt;
function loop$guard() {
  if (loop$ms > ${LIMIT_MS}) throw new globalThis.Error('A loop was still running after ${LIMIT_MS / 1000} s. Does it ever end?');
  if ((loop$turns = (loop$turns | 0) + 1) % ${TURNS_PER_LOOK} || !globalThis.document) return;
  const now = globalThis.Date.now();
  if (loop$lookedAt) loop$ms += globalThis.Math.min(250, now - loop$lookedAt);
  else loop$ms = 0, globalThis.queueMicrotask(() => (loop$lookedAt = loop$ms = 0));
  loop$lookedAt = now;
}
`;

/** JavaScript whose loops throw if they keep the page waiting. No line of it moves. */
export function withLoopGuard(code: string): string {
  if (!/\b(for|while)\b/.test(code)) return code;
  const edits = nodesIn(parseCode(code))
    .flatMap(loopBodyOf)
    .map(spanOf)
    .flatMap(([start, end]): Edit[] => [
      [start, start, '{loop$guard();'],
      [end, end, '}'],
    ]);
  return edits.length > 0 ? withEdits(code, edits) + GUARD : code;
}

function loopBodyOf(node: Node): Node[] {
  const isLoop =
    node.type === 'ForStatement' ||
    node.type === 'ForInStatement' ||
    node.type === 'ForOfStatement' ||
    node.type === 'WhileStatement' ||
    node.type === 'DoWhileStatement';
  return isLoop ? [node.body] : [];
}
