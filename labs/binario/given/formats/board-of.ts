import { HOLE, sizeProblem, type Board, type Cell } from '../../contract.ts';
import { FormatError } from './format-error.ts';

export function checkSize(width: number, height: number): void {
  const problem = sizeProblem(width, height);
  if (problem) throw new FormatError(`the board is ${width} x ${height}, but ${problem}`);
}

/** Cuts cells into rows, and refuses a board on which X and O can't be equal in number. */
export function boardOf(cells: readonly Cell[], width: number): Board {
  const height = cells.length / width;
  checkSize(width, height);
  const rows = Array.from({ length: height }, (_, row) =>
    cells.slice(row * width, (row + 1) * width),
  );
  const columns = Array.from({ length: width }, (_, column) => rows.map((row) => row[column]));
  for (const [name, lines] of Object.entries({ row: rows, column: columns })) {
    const odd = lines.findIndex((line) => line.filter((cell) => cell === HOLE).length % 2 !== 0);
    if (odd >= 0) {
      throw new FormatError(`the holes leave ${name} ${odd + 1} an odd number of cells`);
    }
  }
  if (cells.every((cell) => cell === HOLE)) throw new FormatError('the board is all holes');
  return rows;
}
