import type { Position } from '#rubric';
import { BLANK, MIN_SIDE, type Board, type Cell, type Puzzle, type Variant } from '../contract.ts';

/** A puzzle from its rows, which spaces part. One of under four rows is made square with blanks. */
export function puzzle(rows: string, ...variants: Variant[]): Puzzle {
  const board = boardOf(rows);
  const width = board[0]?.length ?? 0;
  const height = board.length < MIN_SIDE ? width : board.length;
  while (board.length < height) board.push(Array<Cell>(width).fill(BLANK));
  return { board, variants };
}

export function boardOf(rows: string): Cell[][] {
  return rows
    .trim()
    .split(/\s+/)
    .map((row) => row.split('') as Cell[]);
}

export function pictureOf(board: Board): string {
  return board.map((row) => row.join('')).join('\n');
}

/** Begins a message about a puzzle. */
export function shown({ board, variants }: Puzzle): string {
  const rules = variants.length > 0 ? ` (${variants.join(', ')})` : '';
  return `On this board${rules}\n${pictureOf(board)}\n`;
}

/** Each cell with its position, row by row. */
export function cellsOf(board: Board): (readonly [Cell, Position])[] {
  return board.flatMap((cells, row) =>
    cells.map((cell, column) => [cell, { row, column }] as const),
  );
}

export function mapCells(board: Board, change: (cell: Cell, position: Position) => Cell): Cell[][] {
  return board.map((cells, row) => cells.map((cell, column) => change(cell, { row, column })));
}

export function withCell(board: Board, at: Position, cell: Cell): Cell[][] {
  return mapCells(board, (old, { row, column }) =>
    row === at.row && column === at.column ? cell : old,
  );
}

export function cellAt(board: Board, { row, column }: Position): Cell | undefined {
  return board[row]?.[column];
}

export function transposed(board: Board): Cell[][] {
  return (board[0] ?? []).map((_, column) => board.map((row) => row[column] ?? BLANK));
}

export interface Turn {
  /** Do rows become columns? */
  readonly swapsLines: boolean;
  readonly turn: (board: Board) => Board;
}

const MIRRORS: readonly Turn['turn'][] = [
  (board) => board,
  (board) => swapped(board).map((row) => row.toReversed()),
  (board) => swapped(board).toReversed(),
  (board) => board.toReversed().map((row) => row.toReversed()),
];

/**
 * The ways to turn a picture so that the rules still say the same of it. They take each corner to
 * each corner, each edge to each edge, and X to O.
 */
export const TURNS: readonly Turn[] = MIRRORS.flatMap((mirror) => [
  { swapsLines: false, turn: mirror },
  { swapsLines: true, turn: (board) => transposed(mirror(board)) },
]);

export function inEveryWay({ board, variants }: Puzzle): Puzzle[] {
  return TURNS.map(({ turn }) => ({ board: turn(board), variants }));
}

/** For what is slow to try: the puzzle itself, and on its side with X and O swapped. */
export function inTwoWays({ board, variants }: Puzzle): Puzzle[] {
  const onItsSide = transposed(swapped(board).toReversed());
  return [board, onItsSide].map((each) => ({ board: each, variants }));
}

function swapped(board: Board): Cell[][] {
  return mapCells(board, (cell) => (cell === 'X' ? 'O' : cell === 'O' ? 'X' : cell));
}
