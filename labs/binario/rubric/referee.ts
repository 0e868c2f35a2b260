// The rubric's judge. It never searches: it looks answers up in a list of the short lines.
import type { Position } from '#rubric';
import {
  BLANK,
  HOLE,
  opposite,
  type Board,
  type Cell,
  type Direction,
  type Mark,
  type Puzzle,
  type Step,
} from '../contract.ts';
import { cellAt, mapCells, pictureOf, transposed, withCell } from './picture.ts';

/**
 * Each finished line of 4, 6 or 8 cells. The rubric's puzzles have holes only in lines of four
 * cells, where it makes no difference to close them up.
 */
const LINES = `
  OOXX OXOX OXXO XOOX XOXO XXOO
  OOXOXX OOXXOX OXOOXX OXOXOX OXOXXO OXXOOX OXXOXO XOOXOX XOOXXO XOXOOX XOXOXO XOXXOO XXOOXO XXOXOO
  OOXOXOXX OOXOXXOX OOXXOOXX OOXXOXOX OOXXOXXO OXOOXOXX OXOOXXOX OXOXOOXX OXOXOXOX OXOXOXXO OXOXXOOX
  OXOXXOXO OXXOOXOX OXXOOXXO OXXOXOOX OXXOXOXO OXXOXXOO XOOXOOXX XOOXOXOX XOOXOXXO XOOXXOOX XOOXXOXO
  XOXOOXOX XOXOOXXO XOXOXOOX XOXOXOXO XOXOXXOO XOXXOOXO XOXXOXOO XXOOXOOX XXOOXOXO XXOOXXOO XXOXOOXO
  XXOXOXOO`
  .trim()
  .split(/\s+/);
/** These stay in the list however far they are turned round. */
const WRAPPING_LINES = LINES.filter((line) =>
  [1, 2].every((by) => LINES.includes(line.slice(by) + line.slice(0, by))),
);

/** Is this a solution of one of the rubric's puzzles? */
export function answers(answer: Board, puzzle: Puzzle): boolean {
  const { board, variants } = puzzle;
  const filled = mapCells(board, (clue, at) => {
    const cell = cellAt(answer, at) ?? BLANK;
    return clue === BLANK && cell !== HOLE ? cell : clue;
  });
  const isListed = (lines: string[]): boolean =>
    lines.every((line) => linesFor(puzzle).includes(line)) &&
    (!variants.includes('unique') || new Set(lines).size === lines.length);
  return (
    pictureOf(filled) === pictureOf(answer) &&
    [filled, transposed(filled)].every((rows) => isListed(rows.map(closedUp))) &&
    !(variants.includes('diagonals') && hasFourOnADiagonal(filled))
  );
}

/** With only the cells that the step rests on, does the other mark leave its line no way to end? */
export function follows(step: Step, puzzle: Puzzle): boolean {
  const { position, mark, direction, because } = step;
  const grounds = mapCells(puzzle.board, (cell, at) =>
    cell === HOLE || because.some(({ row, column }) => row === at.row && column === at.column)
      ? cell
      : BLANK,
  );
  return isForced({ ...puzzle, board: grounds }, position, mark, direction);
}

/** Does the other mark leave the cell's line no way to end? */
export function isForced(puzzle: Puzzle, at: Position, mark: Mark, direction: Direction): boolean {
  const denied = withCell(puzzle.board, at, opposite(mark));
  if (direction === 'diagonal') {
    return puzzle.variants.includes('diagonals') && hasFourOnADiagonal(denied);
  }
  const lines = (direction === 'row' ? denied : transposed(denied)).map(closedUp);
  const [own = ''] = lines.splice(at[direction], 1);
  const taken = puzzle.variants.includes('unique') ? lines : [];
  // A blank is a dot, which fits any mark.
  const fits = new RegExp(`^${own}$`);
  return !linesFor(puzzle).some((line) => fits.test(line) && !taken.includes(line));
}

export function isOnLine(at: Position, { position, direction }: Step): boolean {
  if (direction !== 'diagonal') return at[direction] === position[direction];
  return Math.abs(at.row - position.row) === Math.abs(at.column - position.column);
}

function linesFor({ variants }: Puzzle): readonly string[] {
  return variants.includes('wrapped') ? WRAPPING_LINES : LINES;
}

function closedUp(line: readonly Cell[]): string {
  return line.join('').replaceAll(HOLE, '');
}

function hasFourOnADiagonal(board: Board): boolean {
  const width = board[0]?.length ?? 0;
  return [width - 1, width + 1].some((gap) =>
    new RegExp(`([XO])([^]{${gap}}\\1){3}`).test(pictureOf(board)),
  );
}
