import type { Services } from '#framework';
import type { BulbGame, Setup } from '../contract.ts';
import { BulbRun } from './bulb-run.ts';

export function createGame(services: Services, setup: Setup = {}): BulbGame {
  return new BulbRun(services.random, setup.hits ?? 0);
}
