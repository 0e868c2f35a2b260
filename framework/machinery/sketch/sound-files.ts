import type { Sound } from '../../game/services.ts';
import { showProblem } from './error-panel.ts';
import { onLostFocus } from './lost-focus.ts';

const MAX_AT_ONCE = 16;
/** A longer sound, like one that loops, is music: it waits for a player who is not there. */
const MAX_EFFECT_MS = 10_000;

/** Plays a lab's sound files. A browser allows that only once the player has done something. */
export function soundFiles(): Required<Omit<Sound, 'play'>> {
  const playing = new Map<HTMLAudioElement, string>();
  const music = new WeakSet<HTMLAudioElement>();
  const unplayable = new Set<string>();
  const copiesOf = (name: string): HTMLAudioElement[] =>
    [...playing.keys()].filter((audio) => playing.get(audio) === name);

  function start(audio: HTMLAudioElement): void {
    audio.play().catch((error: Error) => {
      // A pause that comes before the sound has begun aborts it.
      if (error.name === 'AbortError') return;
      if (music.has(audio) && error.name === 'NotAllowedError') startAtNextInput(audio);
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

  /** The game goes on without it, as it does in the grader. */
  function complainOf(name: string): void {
    if (unplayable.has(name)) return;
    unplayable.add(name);
    const message = `${name} can't be played. It is damaged, or is not really a WAV, MP3, Ogg or M4A. Save it as one.`;
    showProblem(document.querySelector('.game') ?? document.body, message);
  }

  onLostFocus(() => {
    for (const audio of playing.keys()) {
      if (!music.has(audio) || audio.paused) continue;
      audio.pause();
      startAtNextInput(audio);
    }
  });

  return {
    playFile({ name, url, ms = 0 }, { volume, rate, loop, fromMs }) {
      if (playing.size >= MAX_AT_ONCE) return;
      const audio = Object.assign(new Audio(url), {
        volume,
        loop,
        playbackRate: rate,
        preservesPitch: false,
      });
      if (fromMs > 0) audio.currentTime = fromMs / 1000;
      if (loop || ms > MAX_EFFECT_MS) music.add(audio);
      playing.set(audio, name);
      audio.addEventListener('ended', () => playing.delete(audio));
      audio.addEventListener('error', () => complainOf(name));
      start(audio);
    },
    adjustFile({ name }, { volume, rate }) {
      for (const audio of copiesOf(name)) Object.assign(audio, { volume, playbackRate: rate });
    },
    stopFile({ name }) {
      for (const audio of copiesOf(name)) {
        audio.pause();
        playing.delete(audio);
      }
    },
  };
}
