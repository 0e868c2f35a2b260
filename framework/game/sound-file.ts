/** A file in the lab's assets folder, from `p.loadSound()`. Its times are in seconds, as in p5. */
export interface SoundFile {
  play(delay?: 0, rate?: number, volume?: number, from?: number): void;
  /** Plays it again and again, until `stop()`. */
  loop(delay?: 0, rate?: number, volume?: number, from?: number): void;
  /** The next `play()` or `loop()` goes on from here. */
  pause(): void;
  stop(): void;
  jump(to: number): void;
  setLoop(loops: boolean): void;
  /** What `play()` does while it is playing: join in, start again, or nothing. */
  playMode(mode: 'sustain' | 'restart' | 'untilDone'): void;
  /** From 0 to 1. */
  setVolume(volume: number): void;
  amp(volume: number): void;
  /** At 2 it is twice as fast, and an octave higher. */
  rate(rate?: number): number;
  onended(callback: (sound: SoundFile) => void): void;

  isLoaded(): boolean;
  isPlaying(): boolean;
  isLooping(): boolean;
  isPaused(): boolean;
  duration(): number;
  currentTime(): number;
}
