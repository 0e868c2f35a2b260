import type { Services } from '#framework';
import type { BalloonGame, Setup } from '../contract.ts';
import { Party } from './party.ts';

export function createGame(services: Services, setup: Setup = {}): BalloonGame {
  return new Party(() => setup.limit ?? services.random.integer(5, 12));
}
