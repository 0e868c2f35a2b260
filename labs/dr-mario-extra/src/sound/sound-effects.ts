import type { Sound } from '#framework';
import type { Options } from '../options.ts';
import type { PlayEvent, PlayListener } from '../play/play-events.ts';
import { tonesFor } from './tunes.ts';

/** Gives each event its sound, unless the player has switched sound off. */
export class SoundEffects implements PlayListener {
  constructor(
    private readonly sound: Sound,
    private readonly options: Options,
  ) {}

  onEvent(event: PlayEvent): void {
    if (this.options.chosen.sound) this.sound.play(tonesFor(event));
  }
}
