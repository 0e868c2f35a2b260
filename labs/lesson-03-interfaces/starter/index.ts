import type { TownGame } from '../contract.ts';
import { Town } from './town.ts';

export function createGame(): TownGame {
  return new Town();
}
