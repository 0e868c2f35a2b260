import { isPress, type Input, type Sound, type Toggle } from '#framework';
import type { PlayEvent, PlayListener } from '../play/play-events.ts';
import { tonesFor } from './tunes.ts';

const SWITCH = 'sound';
const MUTE_KEY = 'KeyM';

/** Gives each event its sound, unless the player has switched sound off. */
export class SoundEffects implements PlayListener {
  private on = true;

  constructor(private readonly sound: Sound) {}

  onEvent(event: PlayEvent): void {
    if (this.on) this.sound.play(tonesFor(event));
  }

  handle(input: Input): void {
    if (isPress(input, MUTE_KEY)) this.on = !this.on;
    if (input.type === 'control' && input.id === SWITCH) this.on = input.value === true;
  }

  control(): Toggle {
    return { kind: 'toggle', id: SWITCH, label: 'Sound (M)', value: this.on };
  }
}
