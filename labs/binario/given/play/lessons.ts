import type { Position } from '#framework';
import {
  BLANK,
  HOLE,
  MARKS,
  type Board,
  type Cell,
  type Mark,
  type Puzzle,
} from '../../contract.ts';
import { hasHoles, type Spotlight } from './playable.ts';

export interface LessonStep extends Spotlight {
  readonly mark: Mark;
  readonly words: string;
  /** For a player who has a keyboard. */
  readonly keys?: string;
}

/** A small puzzle that teaches one mode. The player is led through its steps, and then finishes it. */
export interface Lesson {
  /** The id of the mode. */
  readonly mode: string;
  readonly title: string;
  readonly puzzle: Puzzle;
  readonly steps: readonly LessonStep[];
  readonly lastWords: string;
}

// prettier-ignore
export const TUTORIAL: Lesson = {
  mode: 'traditional', title: 'Tutorial',
  puzzle: { variants: [], board: drawn('OO.. X.X. .... ...X') },
  steps: [
    {
      words: 'Three equal marks never stand in a run, so after O O comes X. Tap the question mark.',
      keys: 'Or press X.',
      target: at(0, 2), mark: 'X', because: [at(0, 0), at(0, 1)],
    },
    {
      words: 'An X between these two would make three as well. Tap twice for an O.',
      keys: 'Or press O.',
      target: at(1, 1), mark: 'O', because: [at(1, 0), at(1, 2)],
    },
    {
      words: 'Each row has as many X as O. This one has both of its O, so what goes last?',
      target: at(0, 3), mark: 'X', because: [at(0, 0), at(0, 1)],
    },
    {
      words: 'Columns obey the same rules. The numbers above this one say what it still needs: no X, and two O.',
      target: at(2, 3), mark: 'O', because: [at(0, 3), at(3, 3)],
    },
  ],
  lastWords: 'The rest is yours. You never have to guess, and a third tap clears a cell.',
};

// prettier-ignore
export const LESSONS: readonly Lesson[] = [
  TUTORIAL,
  {
    mode: 'wrapped', title: 'Lesson: Wrapped',
    puzzle: {
      variants: ['wrapped'],
      board: drawn('O.X.OX.X XOXOOXXO OXOXXOXO X.O.XO.X O.X.OX.O XOXOXOOX XXOXOXOO OXOOXOXX'),
    },
    steps: [
      {
        words: 'A run carries on over the dashed edge. The X at the two ends of this row stand side by side, so what comes after them?',
        target: at(3, 1), mark: 'O', because: [at(3, 7), at(3, 0)],
      },
      {
        words: 'Columns wrap too. This blank lies between two O: one below it, and one over the edge.',
        target: at(0, 3), mark: 'X', because: [at(7, 3), at(1, 3)],
      },
    ],
    lastWords: 'The rest is yours. When a line seems to tell you nothing, look at its other end.',
  },
  {
    mode: 'diagonals', title: 'Lesson: Diagonals',
    puzzle: {
      variants: ['diagonals'],
      board: drawn('OXXOOX XOXOXO OXOXOX X.O..O O.X..X X.O..O'),
    },
    steps: [
      {
        words: 'Three equal marks in a run on a diagonal are fine, but four are not. What comes after these three O?',
        target: at(3, 3), mark: 'X', because: [at(0, 0), at(1, 1), at(2, 2)],
      },
      {
        words: 'Diagonals run both ways, and the blank may be in the middle. An O here would join these into one long run.',
        target: at(3, 1), mark: 'X', because: [at(1, 3), at(2, 2), at(4, 0)],
      },
    ],
    lastWords: 'The rest is yours. Short diagonals count as well, and none needs as many X as O.',
  },
  {
    mode: 'unique', title: 'Lesson: Unique',
    puzzle: {
      variants: ['unique'],
      board: drawn('XOOX.. O.OX.. OXXOXO X.XO.. XOOXXO OXXOOX'),
    },
    steps: [
      {
        words: 'No two rows are the same. With its last X here, the top row would be a copy of the finished one.',
        target: at(0, 4), mark: 'O',
        because: [at(0, 0), at(0, 1), at(0, 2), at(0, 3), ...[0, 1, 2, 3, 4, 5].map((column) => at(4, column))],
      },
      {
        words: 'No two columns are the same, either. With its last O here, this one would be a copy of its neighbour.',
        target: at(1, 1), mark: 'X',
        because: [at(0, 1), at(2, 1), at(4, 1), at(5, 1), ...[0, 1, 2, 3, 4, 5].map((row) => at(row, 2))],
      },
    ],
    lastWords: 'The rest is yours. When a line has two blanks left, compare it with the finished ones.',
  },
  {
    mode: 'shapes', title: 'Lesson: Shapes',
    puzzle: {
      variants: [],
      board: drawn('OXOOXOXX OOXXOXOX XXOXOXOO XOO##.XX .OX##.XO XXOOXXOO OXXOXOOX .OX...XO'),
    },
    steps: [
      {
        words: 'A line is counted across its hole. This column has six cells, and already all three of its O.',
        target: at(7, 3), mark: 'X', because: [at(0, 3), at(5, 3), at(6, 3)],
      },
      {
        words: 'This row has all three of its X. An O here makes no run with the two on the left, since a hole breaks a run.',
        target: at(3, 5), mark: 'O', because: [at(3, 0), at(3, 6), at(3, 7)], run: [at(3, 1), at(3, 2)],
      },
    ],
    lastWords: 'The rest is yours. A short line needs fewer marks, so it is often the place to begin.',
  },
];

/** The lessons on whatever this puzzle adds to the two rules. */
export function lessonsFor({ board, variants }: Puzzle): Lesson[] {
  const modes: string[] = hasHoles(board) ? [...variants, 'shapes'] : [...variants];
  return LESSONS.filter(({ mode }) => modes.includes(mode));
}

/** A board from its rows, with a space between each two. */
function drawn(rows: string): Board {
  const cellOf = (symbol: string): Cell =>
    MARKS.find((mark) => mark === symbol) ?? (symbol === HOLE ? HOLE : BLANK);
  return rows.split(' ').map((row) => Array.from(row, cellOf));
}

function at(row: number, column: number): Position {
  return { row, column };
}
