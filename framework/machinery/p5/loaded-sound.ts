import type { SoundFile } from '../../game/sound-file.ts';
import type { Asset } from './assets.ts';
import { DELAY, Limit, refuse, refusing, SOUND_METHODS } from './refusals.ts';
import { World } from './world.ts';

/** A browser plays no slower or faster than this. */
const RATES = { least: 1 / 16, most: 16 };

type Options = [delay?: number, rate?: number, volume?: number, fromSeconds?: number];

/** How one game is playing a sound: it was so far in at that time of the game's. */
interface Playback {
  readonly state: 'once' | 'looping' | 'paused';
  readonly fromMs: number;
  readonly sinceMs: number;
}

/** What `loadSound` gives. It answers from the game's own time, and so alike in the grader. */
export class LoadedSound implements SoundFile {
  /** A sound that is loaded at the top of a file serves every game. */
  readonly #playbacks = new WeakMap<World, Playback>();
  readonly #asset: Asset;
  #volume = 1;
  #rate = 1;
  #mode = 'sustain';
  #onEnded?: (sound: SoundFile) => void;

  static {
    Object.assign(this.prototype, refusing(SOUND_METHODS));
  }

  constructor(asset: Asset) {
    this.#asset = asset;
  }

  play(...options: Options): void {
    if (this.#mode === 'untildone' && this.isPlaying()) return;
    if (this.#mode === 'restart' && !this.isPaused()) this.#silence();
    this.#begin('once', options);
  }

  loop(...options: Options): void {
    if (!this.isLooping()) this.#begin('looping', options);
  }

  pause(): void {
    if (!this.isPlaying()) return;
    const fromMs = this.#positionMs();
    this.#silence();
    this.#note('paused', fromMs);
  }

  stop(): void {
    const wasOn = this.#playback && !this.isPaused();
    this.#silence();
    if (wasOn) World.active.agenda.add(() => this.#onEnded?.(this));
  }

  jump(seconds = 0): void {
    this.#restart(this.isLooping() ? 'looping' : 'once', 1000 * seconds);
  }

  setLoop(loops: boolean): void {
    if (this.isPlaying()) this.#restart(loops ? 'looping' : 'once', this.#positionMs());
  }

  playMode(mode: string): void {
    this.#mode = mode.toLowerCase();
  }

  setVolume(volume: number): void {
    this.#volume = Math.min(1, Math.max(0, volume || 0));
    this.#adjust();
  }

  amp(volume: number): void {
    this.setVolume(volume);
  }

  rate(rate = this.#rate): number {
    const [playback, fromMs] = [this.#playback, this.#positionMs()];
    this.#rate = Math.min(RATES.most, Math.max(RATES.least, rate || 0));
    if (playback) this.#note(playback.state, fromMs);
    this.#adjust();
    return this.#rate;
  }

  onended(callback: (sound: SoundFile) => void): void {
    this.duration();
    this.#onEnded = callback;
  }

  isLoaded(): boolean {
    return true;
  }

  isPlaying(): boolean {
    const state = this.#playback?.state;
    return state === 'looping' || (state === 'once' && this.currentTime() < this.duration());
  }

  isLooping(): boolean {
    return this.#playback?.state === 'looping';
  }

  isPaused(): boolean {
    return this.#playback?.state === 'paused';
  }

  duration(): number {
    const { name, ms } = this.#asset;
    if (ms !== undefined) return ms / 1000;
    throw new Limit(`${name} doesn't say how long it is. Save it again, as WAV, MP3 or Ogg.`);
  }

  currentTime(): number {
    return this.#positionMs() / 1000;
  }

  get #playback(): Playback | undefined {
    return this.#playbacks.get(World.active);
  }

  #positionMs(): number {
    const { state = 'paused', fromMs = 0, sinceMs = 0 } = this.#playback ?? {};
    if (state === 'paused') return fromMs;
    const ms = fromMs + (World.active.elapsedMs - sinceMs) * this.#rate;
    return state === 'looping' ? ms % (this.#asset.ms ?? Infinity) : ms;
  }

  #begin(state: Playback['state'], [delay, rate, volume, seconds]: Options): void {
    if (delay) refuse(`play(${delay})`, DELAY);
    if (rate !== undefined) this.rate(rate);
    if (volume !== undefined) this.setVolume(volume);
    const pausedAtMs = this.isPaused() ? this.#positionMs() : 0;
    this.#start(state, seconds === undefined ? pausedAtMs : 1000 * seconds);
  }

  #restart(state: Playback['state'], fromMs: number): void {
    this.#silence();
    this.#start(state, fromMs);
  }

  #start(state: Playback['state'], fromMs: number): void {
    const how = { volume: this.#volume, rate: this.#rate, loop: state === 'looping', fromMs };
    World.active.services.sound.playFile?.(this.#asset, how);
    // One more play doesn't end a loop.
    if (!this.isLooping()) this.#note(state, fromMs);
  }

  #note(state: Playback['state'], fromMs: number): void {
    const world = World.active;
    const playback = { state, fromMs, sinceMs: world.elapsedMs };
    this.#playbacks.set(world, playback);
    if (state !== 'once' || this.#asset.ms === undefined) return;
    // Never in this same tick, or a sound that is played again as it ends could go on for ever.
    const leftMs = Math.max(1, (this.#asset.ms - fromMs) / this.#rate);
    world.agenda.addAt(world.elapsedMs + leftMs, () => {
      if (this.#playback !== playback) return;
      this.#playbacks.delete(world);
      this.#onEnded?.(this);
    });
  }

  #silence(): void {
    this.#playbacks.delete(World.active);
    World.active.services.sound.stopFile?.(this.#asset);
  }

  #adjust(): void {
    World.active.services.sound.adjustFile?.(this.#asset, {
      volume: this.#volume,
      rate: this.#rate,
    });
  }
}
