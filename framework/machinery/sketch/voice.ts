import type { Tone } from '../../game/services.ts';

const FULL_VOLUME = 0.2;
const SILENCE = 0.0001;
const ATTACK_SECONDS = 0.005;
/** An oscillator works even while it is silent, so one that nobody needs for this long stops. */
const IDLE_SECONDS = 10;
/** The audio thread runs ahead of the page, and may have stopped it by then. */
const MARGIN_SECONDS = 1;

/** An oscillator that plays one tone after another. Making one for each would slow a frame down. */
export class Voice {
  private readonly oscillator: OscillatorNode;
  private readonly envelope: GainNode;
  private freeAt = 0;

  constructor(
    private readonly audio: BaseAudioContext,
    readonly wave: OscillatorType,
  ) {
    this.oscillator = new OscillatorNode(audio, { type: wave });
    this.envelope = new GainNode(audio, { gain: 0 });
    this.oscillator.connect(this.envelope).connect(audio.destination);
    this.oscillator.start();
  }

  get hasStopped(): boolean {
    return this.audio.currentTime > this.freeAt + IDLE_SECONDS - MARGIN_SECONDS;
  }

  /** Times are in seconds, by the audio's own clock. */
  isFreeAt(time: number): boolean {
    return time >= this.freeAt;
  }

  play({ hertz, toHertz = hertz, ms, volume = 0.5 }: Tone, start: number): void {
    const end = start + ms / 1000;
    this.freeAt = end + ATTACK_SECONDS;
    this.oscillator.frequency.setValueAtTime(hertz, start).linearRampToValueAtTime(toHertz, end);
    this.envelope.gain
      .setValueAtTime(0, start)
      .linearRampToValueAtTime(FULL_VOLUME * Math.min(1, volume), start + ATTACK_SECONDS)
      .exponentialRampToValueAtTime(SILENCE, this.freeAt)
      .setValueAtTime(0, this.freeAt);
    // A later stop takes the place of an earlier one.
    this.oscillator.stop(this.freeAt + IDLE_SECONDS);
  }
}
