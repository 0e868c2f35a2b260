import type { BallGame } from '../contract.ts';
import { Pitch } from './pitch.ts';

export function createGame(): BallGame {
  return new Pitch();
}
