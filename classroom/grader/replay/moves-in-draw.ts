import { movesInDraw } from '../../../framework/machinery/p5/moves-in-draw.ts';
import type { Hold } from '../hold.ts';
import type { Move } from '../rubric/trial.ts';
import type { Connection } from '../sandbox/connection.ts';
import { TOOLS, type Outline } from '../sandbox/protocol.ts';
import { SolutionError } from '../sandbox/solution-error.ts';

/** So many failed tests are played again, and each is drawn after so many of its last moves. */
const MAX_TESTS = 4;
const MAX_DRAWS = 8;
/** A game that stands still is also drawn after every tick for two seconds, in so many tests. */
const STILL = { steps: 125, tests: 2 };

/**
 * A game that moves itself in `draw` plays well in a page, and fails tests that don't draw. This
 * plays some of those again, and sees whether drawing changes the contract's snapshot.
 */
export async function holdForMovesInDraw(
  failures: readonly { readonly moves: readonly Move[] }[],
  subject: { connect(): Promise<Connection> | Connection; guard<T>(work: () => T): T },
): Promise<Hold | undefined> {
  const played = failures.filter(({ moves }) => moves.some((move) => !('create' in move)));
  const stride = Math.ceil(played.length / MAX_TESTS);
  let stillTests = 0;

  function fieldChangedIn(moves: readonly Move[], connection: Connection): unknown {
    const games: { handle: number; outline?: Outline }[] = [];
    for (const [at, move] of moves.entries()) {
      if ('create' in move) {
        const handle = Number(connection.copy(TOOLS, 'createGame', move.create));
        games.push({ handle, outline: move.outline });
      }
      const { handle = 0, outline } = games[move.game] ?? {};
      if ('input' in move) connection.copy(handle, 'handle', move.input);
      if ('steps' in move) connection.copy(handle, 'tick', move.steps);
      const field =
        at >= moves.length - MAX_DRAWS && connection.copy(handle, 'changedByDraw', outline, 0);
      if (field) return field;
    }
    const { handle = 0, outline } = games[moves.at(-1)?.game ?? 0] ?? {};
    const snapshot = (): string =>
      JSON.stringify(connection.read(handle, 'snapshot', outline ?? {}));
    const before = snapshot();
    connection.copy(handle, 'tick', STILL.steps);
    if (before !== snapshot() || ++stillTests > STILL.tests) return undefined;
    return connection.copy(handle, 'changedByDraw', outline, STILL.steps);
  }

  // Later tests come first: the earliest are mostly of a title screen, which does stand still.
  for (let at = played.length - 1; at >= 0; at -= stride) {
    const connection = await subject.connect();
    try {
      const field = subject.guard(() => fieldChangedIn(played[at]?.moves ?? [], connection));
      if (typeof field !== 'string') continue;
      const remedy =
        'Ask for a mended zip. Or play it, set the lines that it lost, and release it at the desk';
      return { kind: 'draw', reason: movesInDraw(field.slice(0, 80)), remedy };
    } catch (error) {
      if (!(error instanceof SolutionError)) throw error;
      if (error.kind !== 'exception') return undefined;
    }
  }
  return undefined;
}
