import { MemoryStore } from '../../../framework/game/memory-store.ts';
import { Random } from '../../../framework/game/random.ts';
import type { Services, Store, Tone } from '../../../framework/game/services.ts';

/** Services for a game with no browser: the date stands still, and sounds are only noted. */
export class HeadlessServices implements Services {
  readonly random: Random;
  readonly played: (readonly Tone[])[] = [];
  readonly sound = { play: (tones: readonly Tone[]): void => void this.played.push(tones) };
  readonly reducedMotion = false;
  readonly today = (): string => '2030-01-01';

  constructor(
    seed: number,
    readonly storage: Store = new MemoryStore(),
  ) {
    this.random = new Random(seed);
  }
}
