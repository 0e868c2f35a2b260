// A pattern's test only looks and never insists, so that a bug elsewhere doesn't cost its line.
import { orFailure } from '#rubric';
import { BUTTONS, KEYS, ROWS } from '../contract.ts';
import { FALL_LOOK_MS, LONGEST_MS, type Driver } from './driver.ts';

/** Starts the game by its button, or else by its key. */
export function tryToBegin(game: Driver): void {
  game.use(BUTTONS.start);
  game.wait(100);
  if (game.phase === 'welcome') game.tap(KEYS.start);
  game.waitUntil(({ pill }) => pill.length > 0, LONGEST_MS.nextPill);
}

/** Waits until a pill has come down some rows and another is above it. Says whether one came. */
export function waitForNextPill(game: Driver): boolean {
  for (let lowest = game.pill.length > 0 ? game.row : -1; ; lowest = game.row) {
    const hasMoved = game.waitUntil(
      ({ pill }) => pill.length > 0 && game.row !== lowest,
      2 * LONGEST_MS.row + LONGEST_MS.nextLevel,
      FALL_LOOK_MS,
    );
    if (!hasMoved || game.row > ROWS) return false;
    if (game.row < lowest) return true;
  }
}

export function stateAndPicture(game: Driver): unknown[] {
  return [game.snapshot(), orFailure(() => game.frame())];
}
