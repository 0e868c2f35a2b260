import type { Sound, Tone } from '../game/services.ts';

const FULL_VOLUME = 0.2;
const SILENCE = 0.0001;
const ATTACK_SECONDS = 0.005;

/** Plays tones through Web Audio. Browsers allow that only once the player has done something. */
export class Synthesiser implements Sound {
  private audio?: AudioContext;
  private readonly playedAt = new WeakMap<readonly Tone[], number>();

  play(tones: readonly Tone[]): void {
    if (navigator.userActivation?.hasBeenActive === false) return;
    this.audio ??= new AudioContext();
    if (this.audio.state === 'suspended') void this.audio.resume();
    // The same sound twice in one instant, as from two players, would only be louder.
    if (this.playedAt.get(tones) === this.audio.currentTime) return;
    this.playedAt.set(tones, this.audio.currentTime);
    for (const tone of tones) sound(this.audio, tone);
  }
}

function sound(audio: AudioContext, tone: Tone): void {
  const { hertz, toHertz = hertz, ms, delayMs = 0, wave = 'square', volume = 0.5 } = tone;
  const start = audio.currentTime + delayMs / 1000;
  const end = start + ms / 1000;

  const oscillator = new OscillatorNode(audio, { type: wave, frequency: hertz });
  if (toHertz !== hertz) {
    oscillator.frequency.setValueAtTime(hertz, start).linearRampToValueAtTime(toHertz, end);
  }
  const envelope = new GainNode(audio, { gain: 0 });
  envelope.gain
    .setValueAtTime(0, start)
    .linearRampToValueAtTime(FULL_VOLUME * Math.min(1, volume), start + ATTACK_SECONDS)
    .exponentialRampToValueAtTime(SILENCE, end + ATTACK_SECONDS);

  oscillator.connect(envelope).connect(audio.destination);
  oscillator.start(start);
  oscillator.stop(end + ATTACK_SECONDS);
}
