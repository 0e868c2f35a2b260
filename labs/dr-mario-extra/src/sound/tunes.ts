import type { Tone } from '#framework';
import type { Cleared, PlayEvent } from '../play/play-events.ts';

const MIDDLE_C_HERTZ = 261.63;
const MAX_RISE_SEMITONES = 12;

const TUNES: Record<Exclude<PlayEvent['kind'], 'cleared'>, readonly Tone[]> = {
  moved: [{ hertz: pitch(7), ms: 40, volume: 0.15 }],
  turned: [{ hertz: pitch(12), toHertz: pitch(19), ms: 70, wave: 'triangle' }],
  landed: [{ hertz: pitch(-5), toHertz: pitch(-22), ms: 130, wave: 'triangle', volume: 0.9 }],
  counted: [{ hertz: pitch(7), ms: 160, wave: 'triangle' }],
  go: [{ hertz: pitch(19), ms: 420, wave: 'triangle' }],
  combo: melody([19, 24, 28, 31, 36], 55, 'triangle'),
  garbage: melody([6, 0, 6, 0], 70, 'sawtooth'),
  cured: [
    ...melody([12, 16, 19, 24, 21, 24, 28, 31], 115, 'square', 250),
    ...melody([0, 7, 5, 12], 230, 'triangle', 250),
  ],
  'life-lost': [
    ...melody([7, 3, 0], 170, 'sawtooth'),
    { hertz: pitch(-1), toHertz: pitch(-13), ms: 700, delayMs: 510, wave: 'sawtooth' },
  ],
};

export function tonesFor(event: PlayEvent): readonly Tone[] {
  return event.kind === 'cleared' ? clearing(event) : TUNES[event.kind];
}

/** Each further line from one pill rings higher, and a virus goes with a squeak. */
function clearing({ lines, points }: Cleared): Tone[] {
  const root = 12 + Math.min(MAX_RISE_SEMITONES, 3 * (lines - 1));
  const chime = melody([root, root + 4, root + 7], 50, 'square');
  const squeak: Tone = { hertz: pitch(31), toHertz: pitch(10), ms: 240, wave: 'sine', volume: 0.7 };
  return points > 0 ? [...chime, squeak] : chime;
}

/** Notes are semitones above middle C. Each rings on a little into the next. */
function melody(notes: number[], beatMs: number, wave: Tone['wave'], startMs = 0): Tone[] {
  return notes.map((note, index) => ({
    hertz: pitch(note),
    ms: 2 * beatMs,
    delayMs: startMs + index * beatMs,
    wave,
    volume: 0.35,
  }));
}

function pitch(semitones: number): number {
  return MIDDLE_C_HERTZ * 2 ** (semitones / 12);
}
