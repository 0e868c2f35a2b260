import type { GardenGame } from '../contract.ts';
import { Garden } from './garden.ts';

export { canTests } from './can-tests.ts';

export function createGame(): GardenGame {
  return new Garden();
}
