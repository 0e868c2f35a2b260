import type { Position } from '#framework';
import { HOLE, type Board, type Cell, type Direction, type Puzzle } from '../../contract.ts';
import { LineIterator, type Stride } from './line-iterator.ts';

const ACROSS: Stride = { rows: 0, columns: 1 };
const DOWN: Stride = { rows: 1, columns: 0 };
const DOWN_RIGHT: Stride = { rows: 1, columns: 1 };
const DOWN_LEFT: Stride = { rows: 1, columns: -1 };

/** A row, a column or a diagonal of a board. */
export class Path {
  constructor(
    readonly direction: Direction,
    /** Does a run carry on from the last cell to the first? */
    readonly wraps: boolean,
    private readonly board: Board,
    private readonly start: Position,
    private readonly stride: Stride,
  ) {}

  positions(): LineIterator {
    return new LineIterator(this.board, this.start, this.stride);
  }

  cellAt({ row, column }: Position): Cell {
    return this.board[row]?.[column] ?? HOLE;
  }
}

/** The rows, the columns and, if the puzzle has a rule for them, the diagonals. */
export function pathsOf({ board, variants }: Puzzle): Path[] {
  const width = board[0]?.length ?? 0;
  const wraps = variants.includes('wrapped');
  const top = (board[0] ?? []).map((_, column) => ({ row: 0, column }));
  const left = board.map((_, row) => ({ row, column: 0 }));
  const paths = [
    ...left.map((start) => new Path('row', wraps, board, start, ACROSS)),
    ...top.map((start) => new Path('column', wraps, board, start, DOWN)),
  ];
  if (!variants.includes('diagonals')) return paths;

  const right = board.map((_, row) => ({ row, column: width - 1 }));
  const diagonals = (side: Position[], stride: Stride): Path[] =>
    [...top, ...side.slice(1)].map((start) => new Path('diagonal', false, board, start, stride));
  return [...paths, ...diagonals(left, DOWN_RIGHT), ...diagonals(right, DOWN_LEFT)];
}
