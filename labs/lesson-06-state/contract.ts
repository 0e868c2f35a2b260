// All that the tests know about your game.
import type { Game, Size } from '#framework';

export const CANVAS: Size = { width: 400, height: 400 };
/** How long a fish stays on the hook. */
export const BITE_MS = 600;
export const TANGLE_MS = 2000;

export interface Snapshot {
  /** 'ready', 'waiting', 'biting' or, in the end, 'tangled'. */
  readonly phase: string;
  readonly fish: number;
}

export type FishingGame = Game<Snapshot>;
