import type { Services } from '#framework';
import type { PlaneGame } from '../contract.ts';
import { Airfield } from './airfield.ts';

export function createGame(services: Services): PlaneGame {
  return new Airfield(services.random);
}
