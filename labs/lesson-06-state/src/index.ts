import type { Services } from '#framework';
import type { FishingGame } from '../contract.ts';
import { Lake } from '../given/lake.ts';
import { Fishing } from './fishing.ts';

export function createGame(services: Services): FishingGame {
  return new Fishing(new Lake(services.random));
}
