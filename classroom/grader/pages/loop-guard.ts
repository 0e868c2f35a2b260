// A page has no budget of steps, and a loop that never ends would hang its whole tab.
import { parse, type Statement } from 'acorn';
import { simple } from 'acorn-walk';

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
  const additions: [at: number, text: string][] = [];
  const guard = ({ body }: { body: Statement }): void =>
    void additions.push([body.start, '{loop$guard();'], [body.end, '}']);
  try {
    simple(parse(code, { ecmaVersion: 'latest', sourceType: 'module' }), {
      ForStatement: guard,
      ForInStatement: guard,
      ForOfStatement: guard,
      WhileStatement: guard,
      DoWhileStatement: guard,
    });
  } catch {
    // Whoever runs it reports the syntax error.
    return code;
  }
  return additions.length > 0 ? withAdditions(code, additions) + GUARD : code;
}

export function withAdditions(code: string, additions: [at: number, text: string][]): string {
  const inOrder = additions.toSorted(([a], [b]) => a - b);
  const pieces = inOrder.map(([at, text], index) => code.slice(inOrder[index - 1]?.[0], at) + text);
  return pieces.join('') + code.slice(inOrder.at(-1)?.[0]);
}
