import type { CraneGame } from '../contract.ts';
import { Crane } from './crane.ts';

export function createGame(): CraneGame {
  return new Crane();
}
