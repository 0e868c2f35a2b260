import { Random } from '#framework';
import { DIFFICULTIES, type Board, type Difficulty, type Puzzle } from '../../contract.ts';
import { Budget } from '../solver/budget.ts';
import { lineShortage } from '../solver/line-shortage.ts';
import { Search } from '../solver/search.ts';
import type { Move } from '../solver/sheet-cell.ts';
import { Solver } from '../solver/solver.ts';
import { Worksheet } from '../solver/worksheet.ts';
import { CluePicker } from './clue-picker.ts';

const MAX_CHECKS = 12_000_000;
/** On a small board an attempt costs so little that this limit comes first. */
const MAX_ATTEMPTS = 1500;

/** The clues of a puzzle, or why there are none. */
export type Outcome = { readonly board: Board } | { readonly reason: string };

/** Makes puzzles of one difficulty on one empty board: it fills the board, then picks clues. */
export class PuzzleMaker {
  private readonly sheet: Worksheet;
  private readonly filler: Solver;
  private readonly picker: CluePicker;
  private readonly easierSolver: Solver | undefined;
  private readonly obstacle: string | undefined;

  constructor(
    empty: Puzzle,
    difficulty: Difficulty,
    private readonly budget = new Budget(MAX_CHECKS),
  ) {
    this.sheet = new Worksheet(empty);
    this.obstacle = lineShortage(this.sheet);
    this.filler = new Solver(this.sheet, 'normal', this.budget);
    this.picker = new CluePicker(new Solver(this.sheet, difficulty, this.budget));
    const easier = DIFFICULTIES[DIFFICULTIES.indexOf(difficulty) - 1];
    this.easierSolver = easier && new Solver(this.sheet, easier, this.budget);
  }

  make(seed: number): Outcome {
    if (this.obstacle) return { reason: this.obstacle };
    const random = new Random(seed);
    this.budget.renew();

    let attempts = 0;
    for (; attempts < MAX_ATTEMPTS; attempts++) {
      const search = new Search(this.filler, random, 1);
      if (search.run() === 'tried-everything') return { reason: 'no full board obeys these rules' };
      const [solution] = search.solutions;
      if (!solution) break;

      const clues = this.picker.neededAmong(random.shuffled(solution));
      if (!this.isTooEasy(clues)) return { board: this.sheet.boardWith(clues) };
    }
    if (attempts > 0) return { reason: 'every puzzle that was tried came out easier' };
    return { reason: 'the search for a full board reached its limit; another try may succeed' };
  }

  private isTooEasy(clues: readonly Move[]): boolean {
    if (!this.easierSolver) return false;
    for (const { cell, mark } of clues) this.sheet.write(cell, mark);
    this.easierSolver.deduce();
    const { isFull } = this.sheet;
    this.sheet.rewindTo(0);
    return isFull;
  }
}
