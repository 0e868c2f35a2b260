import type { Services } from '#framework';
import type { NoverlapGame, Setup } from '../contract.ts';
import { ShapesGame } from './shapes-game.ts';

/** The page and the rubric both get your game from here. */
export function createGame(services: Services, setup: Setup = {}): NoverlapGame {
  return new ShapesGame(services, setup);
}
