import type { Services } from '#framework';
import type { NoverlapGame, Setup } from '../contract.ts';
import { ShapesGame } from './shapes-game.ts';

export function createGame(services: Services, setup: Setup = {}): NoverlapGame {
  return new ShapesGame(services, setup);
}
