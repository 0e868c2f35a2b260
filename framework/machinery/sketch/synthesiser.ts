import type { Sound, Tone } from '../../game/services.ts';
import { Voice } from './voice.ts';

/** Plays tones through Web Audio. Browsers allow that only once the player has done something. */
export class Synthesiser implements Sound {
  private audio?: AudioContext;
  private voices: Voice[] = [];
  private readonly playedAt = new WeakMap<readonly Tone[], number>();

  play(tones: readonly Tone[]): void {
    if (!this.audio && navigator.userActivation?.hasBeenActive === false) return;
    const audio = (this.audio ??= new AudioContext());
    if (audio.state === 'suspended') void audio.resume();
    const now = audio.currentTime;
    // The same sound twice in one instant, as from two players, would only be louder.
    if (this.playedAt.get(tones) === now) return;
    this.playedAt.set(tones, now);

    this.voices = this.voices.filter((voice) => !voice.hasStopped);
    for (const tone of tones) {
      const start = now + (tone.delayMs ?? 0) / 1000;
      this.voiceFor(audio, tone, start).play(tone, start);
    }
  }

  private voiceFor(audio: AudioContext, { wave = 'square' }: Tone, start: number): Voice {
    const free = this.voices.find((voice) => voice.wave === wave && voice.isFreeAt(start));
    if (free) return free;
    const voice = new Voice(audio, wave);
    this.voices.push(voice);
    return voice;
  }
}
