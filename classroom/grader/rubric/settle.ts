import { util } from 'chai';
import type { Frame } from '../canvas/frame.ts';
import { expectNoFaults, faultsOf, type PictureError } from './picture-error.ts';

/** How long a fade, a slide or a burst may last. An assignment that relies on this says so. */
export const SETTLE_MS = 1000;
/** Enough for most animations that move on in `draw()`. Drawing all sixty would be too slow. */
const CATCH_UP_FRAMES = 20;

/** Lets the same time pass in each game, so that its picture has caught up with it. */
export function settle(games: readonly { wait(ms: number): void }[]): void {
  for (const game of games) game.wait(SETTLE_MS);
}

type FramesOf<Games> = { [Index in keyof Games]: Frame };

/**
 * Hands `find` a frame of each game. A rubric draws far fewer frames than a browser does, so a
 * game with faults, whose picture moves just by being drawn, gets some more and a second try.
 */
export function faultsInFrames<const Games extends readonly { frame(): Frame }[]>(
  games: Games,
  find: (frames: FramesOf<Games>) => PictureError[],
): PictureError[] {
  const draw = (): FramesOf<Games> => games.map((game) => game.frame()) as never;
  const frames = draw();
  const faults = find(frames);
  if (faults.length === 0 || util.eql(draw(), frames)) return faults;
  for (let count = 0; count < CATCH_UP_FRAMES; count++) draw();
  return find(draw());
}

/** The same for a `judge` that throws its fault. It gives what that returns. */
export function judgeFrames<const Games extends readonly { frame(): Frame }[], Verdict>(
  games: Games,
  judge: (frames: FramesOf<Games>) => Verdict,
): Verdict {
  let verdict: Verdict | undefined;
  expectNoFaults(faultsInFrames(games, (frames) => faultsOf(() => void (verdict = judge(frames)))));
  return verdict as Verdict;
}
