import { STEP_MS } from '#framework';
import type { FrameImage } from '../canvas/frame.ts';
import type { Mark } from '../canvas/mark.ts';
import { HeldFailure } from '../rubric/expectations.ts';
import { controlsOf, drawnBy } from '../rubric/game-driver.ts';
import type { Move } from '../rubric/trial.ts';
import type { Connection } from '../sandbox/connection.ts';
import { TOOLS } from '../sandbox/protocol.ts';
import { SolutionError } from '../sandbox/solution-error.ts';
import type { Moment, Replay } from './replay.ts';
import { scriptOf } from './script.ts';

/** A test of many games shows its last few, since a failure is about those. */
export const MAX_GAMES = 4;
/** These keep a game that draws without measure from making a report too large to open. */
const MAX_MARKS = 20_000;
const MAX_MARK_LENGTH = 20_000;
const MAX_LENGTH = 6_000_000;
const MAX_TEXT_LENGTH = 300;

/** Makes a failed test's moves again in a fresh guest, and notes what its games draw. */
export function recordReplay(
  failure: { readonly kind: string; readonly moves: readonly Move[] },
  frames: number,
  connection: Connection,
  subject: { guard(work: () => void): void },
): Replay {
  // If the last move never ended, making it again would only use up another budget.
  const passedALimit = ['steps', 'slow', 'memory', 'recursion', 'stuck'].includes(failure.kind);
  const endless = passedALimit ? failure.moves.at(-1) : undefined;
  // An input is shown even so, since it is what the student has to try.
  const moves = endless && !('input' in endless) ? failure.moves.slice(0, -1) : failure.moves;
  const firstShown = moves.filter((move) => 'create' in move).length - MAX_GAMES;
  const games: { handle: number; steps: number; inputs: number }[] = [];
  const places = new Map<string, number>();
  const marks: Mark[] = [];
  const images: Record<string, FrameImage> = {};
  const moments: Moment[] = [];
  const files = new Set<unknown>(connection.bundle.assets.map(({ url }) => url));
  let length = 0;

  function placeOf(mark: Mark): number[] {
    const key = JSON.stringify(mark);
    if (!places.has(key) && marks.length < MAX_MARKS && key.length < MAX_MARK_LENGTH) {
      if ((length += key.length) < MAX_LENGTH) places.set(key, marks.push(mark) - 1);
    }
    const place = places.get(key);
    return place === undefined ? [] : [place];
  }

  function play(): void {
    for (const { move, isKept, input } of scriptOf(moves, frames)) {
      if ('create' in move) {
        const handle = Number(connection.copy(TOOLS, 'createGame', move.create));
        games.push({ handle, steps: 0, inputs: 0 });
      }
      const game = games[move.game];
      if (!game) return;
      if ('input' in move) {
        if (move !== endless) {
          unlessItFails(() => connection.copy(game.handle, 'handle', move.input));
        }
        game.inputs++;
      }
      if ('steps' in move) {
        connection.copy(game.handle, 'tick', move.steps);
        game.steps += move.steps;
      }
      if (!isKept || move.game < firstShown) continue;
      const frame = unlessItFails(() => drawnBy(connection, game.handle));
      const controls = unlessItFails(() => controlsOf(connection, game.handle)) ?? [];
      for (const [key, image] of Object.entries(frame?.images ?? {})) {
        // The game's own files have a limit of their own.
        const isFile = files.has(image.url);
        if (key in images || (length >= MAX_LENGTH && !isFile)) continue;
        if (!isFile) length += JSON.stringify(image).length;
        images[key] = image;
      }
      moments.push({
        game: move.game,
        ms: Math.round(game.steps * STEP_MS),
        input,
        inputs: game.inputs,
        size: frame?.size ?? moments.at(-1)?.size ?? { width: 400, height: 300 },
        marks: frame?.marks.flatMap(placeOf) ?? [],
        controls: controls.slice(0, 20).map(({ label }) => label.slice(0, MAX_TEXT_LENGTH)),
      });
    }
  }

  unlessItFails(() => subject.guard(play));
  return { marks, images, moments };
}

/** The test has failed already. The replay shows as much as the game lets it. */
function unlessItFails<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch (error) {
    if (error instanceof SolutionError || error instanceof HeldFailure) return undefined;
    throw error;
  }
}
