import { BLANK as _, type Mark, type Puzzle } from '../../contract.ts';
import type { Spotlight } from './playable.ts';

export interface Lesson extends Spotlight {
  readonly mark: Mark;
  readonly words: string;
}

export const TUTORIAL_PUZZLE: Puzzle = {
  variants: [],
  board: [
    ['O', 'O', _, _],
    ['X', _, 'X', _],
    [_, _, _, _],
    [_, _, _, 'X'],
  ],
};

// prettier-ignore
export const LESSONS: readonly Lesson[] = [
  {
    words: 'Three equal marks never stand in a run, so after O O comes X. Tap the question mark, or press Space.',
    target: { row: 0, column: 2 }, mark: 'X',
    because: [{ row: 0, column: 0 }, { row: 0, column: 1 }],
  },
  {
    words: 'An X between these two would make three as well. Tap twice for an O.',
    target: { row: 1, column: 1 }, mark: 'O',
    because: [{ row: 1, column: 0 }, { row: 1, column: 2 }],
  },
  {
    words: 'Each row has as many X as O. This one has both of its O, so what goes last?',
    target: { row: 0, column: 3 }, mark: 'X',
    because: [{ row: 0, column: 0 }, { row: 0, column: 1 }],
  },
  {
    words: 'Columns obey the same rules. The numbers above this one say what it still needs: no X, and two O.',
    target: { row: 2, column: 3 }, mark: 'O',
    because: [{ row: 0, column: 3 }, { row: 3, column: 3 }],
  },
];

export const LAST_WORDS =
  'The rest is yours. You never have to guess, and a third tap clears a cell.';
