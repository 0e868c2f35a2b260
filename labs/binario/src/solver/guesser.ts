import type { Random } from '#framework';
import type { Mark } from '../../contract.ts';
import type { Budget } from './budget.ts';
import type { Move, SheetCell } from './sheet-cell.ts';
import type { Worksheet } from './worksheet.ts';

/** Each dead end counts this much more than the one before, so old ones fade. */
const BLAME_GROWTH = 1.05;
const MAX_BLAME = 1e100;
const CELLS_PER_CHECK = 8;

/**
 * Chooses the guesses of a search. It turns first to the cells that led to recent dead ends, and
 * so settles a hard corner before it builds on it. Guessing row by row would never fill a big
 * board under the diagonal rule.
 */
export class Guesser {
  /** By the cell's index. It is empty until the first dead end. */
  private blames: number[] = [];
  private nextBlame = 1;
  /** So many cells from the first on are known to be filled. */
  private filledCount = 0;
  private readonly lastTried: (Move | undefined)[] = [];

  constructor(
    private readonly sheet: Worksheet,
    private readonly random: Random,
    private readonly budget: Budget,
  ) {}

  /** A move for some blank cell. */
  next(): Move {
    this.budget.spend(Math.ceil(this.sheet.cells.length / CELLS_PER_CHECK));
    const cell = this.blames.length > 0 ? this.mostBlamed() : this.firstBlank();
    if (!cell) throw new Error('A full sheet leaves nothing to guess.');
    return this.lastTried[cell.index] ?? { cell, mark: this.likelierMark(cell) };
  }

  /** Most moves that are taken back did no harm, so they are the first guesses next time. */
  remember(moves: readonly Move[]): void {
    for (const move of moves) this.lastTried[move.cell.index] = move;
    this.filledCount = 0;
  }

  blame(cells: readonly SheetCell[]): void {
    if (this.blames.length === 0) this.blames = this.sheet.cells.map(() => 0);
    for (const cell of cells) this.blames[cell.index] = this.blameOf(cell) + this.nextBlame;
    this.nextBlame *= BLAME_GROWTH;
    if (this.nextBlame > MAX_BLAME) {
      this.blames = this.blames.map((blame) => blame / MAX_BLAME);
      this.nextBlame /= MAX_BLAME;
    }
  }

  private blameOf(cell: SheetCell): number {
    return this.blames[cell.index] ?? 0;
  }

  private firstBlank(): SheetCell | undefined {
    const { cells } = this.sheet;
    while (cells[this.filledCount]?.isBlank === false) this.filledCount++;
    return cells[this.filledCount];
  }

  private mostBlamed(): SheetCell | undefined {
    let worst: SheetCell | undefined;
    for (const cell of this.sheet.cells) {
      if (cell.isBlank && (!worst || this.blameOf(cell) > this.blameOf(worst))) worst = cell;
    }
    return worst;
  }

  private likelierMark(cell: SheetCell): Mark {
    const weight = demandFor('X', cell);
    return this.random.between(0, weight + demandFor('O', cell)) < weight ? 'X' : 'O';
  }
}

/** Grows with how many of the mark the cell's row and column still lack. */
function demandFor(mark: Mark, { row, column }: SheetCell): number {
  const demand = row.line.lacks(mark) * column.line.lacks(mark);
  return demand * demand;
}
