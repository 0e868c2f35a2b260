import { GameDriver, z } from '#rubric';
import type { Setup, Snapshot } from '../contract.ts';

const SNAPSHOT = z.object({
  firefly: z.object({ x: z.number(), y: z.number() }),
  catches: z.int(),
  won: z.boolean(),
});

export const HOME = { x: 100, y: 160 };

export type Driver = GameDriver<Snapshot>;

export function start(setup: Setup = { firefly: HOME }): Driver {
  return new GameDriver(SNAPSHOT, { setup, ownModule: true });
}

export function catchIt(game: Driver, times: number): void {
  for (let count = 0; count < times; count++) game.click(game.snapshot().firefly);
}
