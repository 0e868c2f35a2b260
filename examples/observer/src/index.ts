import type { Services } from '#framework';
import type { FireflyGame, Setup } from '../contract.ts';
import { Firefly } from './firefly.ts';
import { Night } from './night.ts';

export { Jar } from './jar.ts';

export function createGame(services: Services, setup: Setup = {}): FireflyGame {
  return new Night(new Firefly(services.random, setup.firefly));
}
