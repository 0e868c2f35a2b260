import type { Services } from '#framework';
import type { StallGame } from '../contract.ts';
import { Stall } from './stall.ts';

export function createGame(services: Services): StallGame {
  return new Stall(services.random);
}
