import { STEP_MS, type Input } from '#framework';
import type { GameOptions } from '../../grader/sandbox/protocol.ts';

/** An input, or a wait of so many ticks. */
export type Move = Input | number;

/** The first moment at which a mutant and the reference can be told apart. */
export interface Parting {
  /** The test in which, or after which, it came. */
  readonly during: string;
  readonly setup?: GameOptions['setup'];
  /** The moves or calls that led there, in words. */
  readonly moves: readonly string[];
  /** Each side's snapshot, the result of its last call, or the words of its failure. */
  readonly reference: unknown;
  readonly mutant: unknown;
}

/** The same moves, with each run of waits as one. */
export function joined(moves: readonly Move[]): Move[] {
  const fewer: Move[] = [];
  for (const move of moves) {
    const isRun = typeof move === 'number' && typeof fewer.at(-1) === 'number';
    fewer.push(isRun ? Number(fewer.pop()) + move : move);
  }
  return fewer;
}

export function inWords(moves: readonly Move[]): string[] {
  return joined(moves).map((move) => {
    if (typeof move === 'number') return `wait ${Math.round(move * STEP_MS)} ms`;
    if (move.type === 'control') return `use ${move.id} ${move.value ?? ''}`.trim();
    if ('key' in move) return `${move.type} ${move.key}`;
    return `${move.type} at (${Math.round(move.x)}, ${Math.round(move.y)})`;
  });
}
