// The rubric's own judge. It tries everything and explains nothing, so it is no model for a solver.
import type { Position } from '#rubric';
import { BLANK, MARKS, opposite, type Board, type Puzzle, type Step } from '../contract.ts';
import { mapCells, pictureOf, transposed, withCell } from './picture.ts';

/** Up to two ways to fill the blanks, of the whole board or of a part. */
export function fillingsOf(puzzle: Puzzle, isInPart = (_at: Position) => true): Board[] {
  if (!isLegal(puzzle)) return [];
  const { board, variants } = puzzle;
  const blank = board
    .flatMap((cells, row) => cells.map((cell, column) => ({ cell, row, column })))
    .find((place) => place.cell === BLANK && isInPart(place));
  if (!blank) return [board];
  const found: Board[] = [];
  for (const mark of MARKS) {
    if (found.length < 2) {
      found.push(...fillingsOf({ board: withCell(board, blank, mark), variants }, isInPart));
    }
  }
  return found.slice(0, 2);
}

export function solutionOf(puzzle: Puzzle): Board {
  const [solution] = fillingsOf(puzzle);
  if (!solution) throw new Error('A puzzle of the rubric has no solution.');
  return solution;
}

/** With only the cells that the step rests on, does the other mark leave its line no way to end? */
export function follows(step: Step, { board, variants }: Puzzle): boolean {
  const grounds = mapCells(board, (cell, at) =>
    cell === '#' || step.because.some(({ row, column }) => row === at.row && column === at.column)
      ? cell
      : BLANK,
  );
  const denied = { board: withCell(grounds, step.position, opposite(step.mark)), variants };
  return (
    fillingsOf(denied, (position) => step.direction !== 'diagonal' && isOnLine(position, step))
      .length === 0
  );
}

export function isOnLine(at: Position, { position, direction }: Step): boolean {
  if (direction !== 'diagonal') return at[direction] === position[direction];
  return Math.abs(at.row - position.row) === Math.abs(at.column - position.column);
}

function isLegal({ board, variants }: Puzzle): boolean {
  const text = pictureOf(board);
  const width = board[0]?.length ?? 0;
  const fourAt = (gap: number): boolean => new RegExp(`([XO])([^]{${gap}}\\1){3}`).test(text);
  if (variants.includes('diagonals') && (fourAt(width - 1) || fourAt(width + 1))) return false;

  return [text, pictureOf(transposed(board))].every((picture) => {
    const bare = picture.replaceAll('#', '').split('\n');
    const full = bare.filter((line) => !line.includes(BLANK));
    return (
      !/XXX|OOO/.test(variants.includes('wrapped') ? picture.replaceAll(/.+/g, '$&$&') : picture) &&
      bare.every((line) => MARKS.every((mark) => line.split(mark).length - 1 <= line.length / 2)) &&
      (!variants.includes('unique') || new Set(full).size === full.length)
    );
  });
}
