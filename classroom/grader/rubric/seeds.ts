import { seed } from './trial.ts';

/**
 * Seeds for a rule that must hold in every random game. All but the first are fixed, so that a game
 * which goes wrong only now and then gets the same verdict on every run.
 */
export function seeds(count: number): number[] {
  return Array.from({ length: count }, (_, index) => (index === 0 ? seed() : 7919 * index + 13));
}
