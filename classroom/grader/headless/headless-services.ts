import { MemoryStore } from '../../../framework/game/memory-store.ts';
import { Random } from '../../../framework/game/random.ts';
import type { Services, Sound, Store, Tone } from '../../../framework/game/services.ts';

const FILE_TONE = { hertz: 440, ms: 100 };

/** Services for a game with no browser: the date stands still, and sounds are only noted. */
export class HeadlessServices implements Services {
  readonly random: Random;
  readonly played: (readonly (Tone & { readonly file?: string })[])[] = [];
  readonly sound: Sound = {
    play: (tones) => void this.played.push(tones),
    // A file is noted as one tone that can be heard, so a test of sounds need not tell them apart.
    playFile: ({ name }, { volume }) =>
      void this.played.push([{ ...FILE_TONE, volume, file: name }]),
  };
  readonly reducedMotion = false;
  readonly today = (): string => '2030-01-01';

  constructor(
    seed: number,
    readonly storage: Store = new MemoryStore(),
  ) {
    this.random = new Random(seed);
  }
}
