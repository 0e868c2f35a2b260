import { HOLE, type Puzzle } from '../../contract.ts';
import { pathsOf } from '../rules/path.ts';
import { Bits } from './bits.ts';
import { Line } from './line.ts';
import { SheetCell, type Crossing } from './sheet-cell.ts';

/** Makes a puzzle's lines and its cells, all blank, and introduces them to each other. */
export function layOut(puzzle: Puzzle): { lines: Line[]; cells: SheetCell[] } {
  const crossings = puzzle.board.map((cells) => cells.map((): Crossing[] => []));
  const lines = pathsOf(puzzle).map((path, index) => {
    const positions = [...path.positions()];
    const isCell = positions.map((position) => path.cellAt(position) !== HOLE);
    const links = [...isCell.slice(1), path.wraps && !!isCell[0]].filter((_, at) => isCell[at]);
    const line = new Line(index, path.direction, new Bits(links));
    for (const [at, { row, column }] of positions.filter((_, each) => isCell[each]).entries()) {
      crossings[row]?.[column]?.push({ line, place: line.bits.only(at) });
    }
    return line;
  });

  const cells: SheetCell[] = [];
  for (const [row, inRow] of crossings.entries()) {
    for (const [column, through] of inRow.entries()) {
      const [across, down, ...diagonals] = through;
      if (!across || !down) continue;
      const cell = new SheetCell(
        cells.length,
        { row, column },
        across,
        down,
        diagonals.toReversed(),
      );
      cells.push(cell);
      for (const { line } of through) line.cells.push(cell);
    }
  }
  if (puzzle.variants.includes('unique')) {
    for (const line of lines) line.rivals = lines.filter((other) => mustDiffer(line, other));
  }
  return { lines, cells };
}

/** The unique rule compares rows of one length, and columns of one length. */
function mustDiffer(a: Line, b: Line): boolean {
  if (a === b || a.direction === 'diagonal' || a.cells.length === 0) return false;
  return a.direction === b.direction && a.cells.length === b.cells.length;
}
