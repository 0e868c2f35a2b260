import type { Sound } from '../../game/services.ts';
import { onLostFocus } from './lost-focus.ts';

const MAX_AT_ONCE = 16;

/** Plays a lab's sound files. A browser allows that only once the player has done something. */
export function soundFiles(): Required<Omit<Sound, 'play'>> {
  const playing = new Map<HTMLAudioElement, string>();

  function start(audio: HTMLAudioElement): void {
    audio.play().catch((error: Error) => {
      // A pause that comes before the sound has begun aborts it.
      if (error.name === 'AbortError') return;
      if (audio.loop && error.name === 'NotAllowedError') startAtNextInput(audio);
      else playing.delete(audio);
    });
  }

  /** For music that was started on the title screen, or whose player has been away. */
  function startAtNextInput(audio: HTMLAudioElement): void {
    const retry = (): void => (playing.has(audio) ? start(audio) : undefined);
    for (const type of ['pointerup', 'keydown']) {
      addEventListener(type, retry, { once: true, capture: true });
    }
  }

  onLostFocus(() => {
    for (const audio of playing.keys()) {
      if (!audio.loop || audio.paused) continue;
      audio.pause();
      startAtNextInput(audio);
    }
  });

  return {
    playFile({ name, url }, { volume, loop }) {
      if (playing.size >= MAX_AT_ONCE) return;
      const audio = Object.assign(new Audio(url), { volume, loop });
      playing.set(audio, name);
      audio.addEventListener('ended', () => playing.delete(audio));
      start(audio);
    },
    stopFile({ name }) {
      for (const [audio, playingName] of playing) {
        if (playingName !== name) continue;
        audio.pause();
        playing.delete(audio);
      }
    },
  };
}
