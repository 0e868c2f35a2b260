import type { Random } from './random.ts';

/** All that a game may know of the world. Whoever runs the game hands these in. */
export interface Services {
  readonly random: Random;
  readonly storage: Store;
  readonly sound: Sound;
  /** The player has asked their system for less animation. */
  readonly reducedMotion: boolean;
  /** The player has a phone or a tablet, so instructions should name buttons and not keys. */
  readonly touchScreen?: boolean;
  /** The player's local date, as '2031-03-28'. */
  today(): string;
}

/** Text that outlives the game. `SaveFile` adds a format version and guards against damage. */
export interface Store {
  read(key: string): string | undefined;
  /** Returns false if the text could not be kept, because storage is full or blocked. */
  write(key: string, text: string): boolean;
}

export interface Sound {
  play(tones: readonly Tone[]): void;
  /** A game reaches these three through `p.loadSound()`. */
  playFile?(
    file: { name: string; url: string; ms?: number },
    how: { volume: number; rate: number; loop: boolean; fromMs: number },
  ): void;
  adjustFile?(file: { name: string }, how: { volume: number; rate: number }): void;
  stopFile?(file: { name: string }): void;
}

/** One synthesised note. */
export interface Tone {
  readonly hertz: number;
  readonly ms: number;
  /** How long after `play()` it begins. */
  readonly delayMs?: number;
  /** The pitch that it slides to. */
  readonly toHertz?: number;
  readonly wave?: 'sine' | 'square' | 'triangle' | 'sawtooth';
  /** From 0 to 1. */
  readonly volume?: number;
}
