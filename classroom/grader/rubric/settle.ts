import type { Frame } from '../canvas/frame.ts';
import { PictureError } from './picture-error.ts';

/** How long a fade, a slide or a burst may last. An assignment that relies on this says so. */
export const SETTLE_MS = 1000;
/** Enough for most animations that move on in `draw()`. Drawing all sixty would be too slow. */
const CATCH_UP_FRAMES = 20;

/** Lets the same time pass in each game, so that its picture has caught up with it. */
export function settle(games: readonly { wait(ms: number): void }[]): void {
  for (const game of games) game.wait(SETTLE_MS);
}

/**
 * Hands a frame of each game to `judge`. A rubric draws far fewer frames than a browser does, so a
 * game that fails, and whose picture moves just by being drawn, gets some more and a second try.
 */
export function judgeFrames<const Games extends readonly { frame(): Frame }[], Verdict>(
  games: Games,
  judge: (frames: { [Index in keyof Games]: Frame }) => Verdict,
): Verdict {
  const draw = (): { [Index in keyof Games]: Frame } => games.map((game) => game.frame()) as never;
  const frames = draw();
  try {
    return judge(frames);
  } catch (error) {
    if (!(error instanceof PictureError)) throw error;
    if (JSON.stringify(draw()) === JSON.stringify(frames)) throw error;
    for (let count = 0; count < CATCH_UP_FRAMES; count++) draw();
    return judge(draw());
  }
}
