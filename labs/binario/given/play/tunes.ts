import type { Tone } from '#framework';

const NOTE_MS = 110;

function melody(...pitches: number[]): Tone[] {
  return pitches.map((hertz, index) => ({
    hertz,
    ms: 3 * NOTE_MS,
    delayMs: index * NOTE_MS,
    wave: 'triangle',
  }));
}

export const TUNES = {
  silence: [{ hertz: 440, ms: 10, wave: 'triangle', volume: 0 }],
  move: [{ hertz: 520, toHertz: 620, ms: 70, wave: 'sine' }],
  hint: melody(784, 1047),
  gems: melody(988, 1319),
  win: melody(523, 659, 784, 1047, 784, 1047),
  levelUp: melody(784, 988, 1175, 1568),
} as const satisfies Record<string, readonly Tone[]>;
