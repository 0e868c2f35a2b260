import type { Move } from '../solver/sheet-cell.ts';
import type { Solver } from '../solver/solver.ts';

/**
 * Chooses clues from which a solver finds all the rest, with none to spare.
 *
 * Taking the clues away one by one would solve the puzzle anew for each. This takes them by
 * halves: what follows from one half is worked out once, and serves for every clue of the other.
 */
export class CluePicker {
  constructor(private readonly solver: Solver) {}

  /** The candidates and the marks on the sheet must solve it. Gives those that are needed. */
  neededAmong(candidates: readonly Move[]): readonly Move[] {
    const open = candidates.filter((clue) => clue.cell.isBlank);
    if (open.length <= 1) return open;

    const middle = Math.floor(open.length / 2);
    const first = open.slice(0, middle);
    const second = open.slice(middle);
    const keptOfFirst = this.neededBeside(second, first);
    const keptOfSecond = this.neededBeside(keptOfFirst, second);
    return [...keptOfFirst, ...keptOfSecond];
  }

  private neededBeside(given: readonly Move[], candidates: readonly Move[]): readonly Move[] {
    const { sheet } = this.solver;
    const { moveCount } = sheet;
    for (const { cell, mark } of given) sheet.write(cell, mark);
    this.solver.deduce();
    const needed = this.neededAmong(candidates);
    sheet.rewindTo(moveCount);
    return needed;
  }
}
