import type { Random } from '#framework';
import { opposite, type Mark } from '../../contract.ts';
import { Guesser } from './guesser.ts';
import type { Move, SheetCell } from './sheet-cell.ts';
import type { Solver } from './solver.ts';

/** A bad early guess can take for ever to disprove, so a search starts again after so many dead ends. */
const FIRST_ROUND_DEAD_ENDS = 400;
/** Each round lasts longer than the last, so that one of them gets through every possibility. */
const ROUND_GROWTH = 1.2;

/** Why a search ended. */
export type Ending = 'found-enough' | 'tried-everything' | 'gave-up';

/** Finds solutions by backtracking: guess a move, deduce, and at a dead end try its opposite. */
export class Search {
  /** Each as the moves that fill the sheet. */
  readonly solutions: (readonly Move[])[] = [];
  private readonly guesser: Guesser;
  private deadEndsLeft = 0;

  constructor(
    private readonly solver: Solver,
    random: Random,
    private readonly solutionsWanted: number,
  ) {
    this.guesser = new Guesser(solver.sheet, random, solver.budget);
  }

  run(): Ending {
    if (!this.solver.deduce()) return 'tried-everything';
    for (let round = FIRST_ROUND_DEAD_ENDS; !this.solver.budget.isSpent; round *= ROUND_GROWTH) {
      this.deadEndsLeft = round;
      const ending = this.explore();
      if (ending !== 'gave-up') return ending;
    }
    return 'gave-up';
  }

  private explore(): Ending {
    if (this.solver.sheet.isFull) return this.keepSolution();
    if (this.deadEndsLeft <= 0 || this.solver.budget.isSpent) return 'gave-up';
    const { cell, mark } = this.guesser.next();
    const ending = this.exploreAfter(cell, mark);
    return ending === 'tried-everything' ? this.exploreAfter(cell, opposite(mark)) : ending;
  }

  private exploreAfter(cell: SheetCell, guess: Mark): Ending {
    const { sheet } = this.solver;
    const { moveCount } = sheet;
    sheet.write(cell, guess);
    const ending = this.solver.deduce() ? this.explore() : this.deadEnd(cell);
    if (ending !== 'found-enough') this.guesser.remember(sheet.movesSince(moveCount));
    sheet.rewindTo(moveCount);
    return ending;
  }

  private deadEnd(guessed: SheetCell): Ending {
    this.deadEndsLeft--;
    this.guesser.blame([guessed, ...this.solver.conflict]);
    return 'tried-everything';
  }

  private keepSolution(): Ending {
    const isKnown = this.solutions.some((moves) =>
      moves.every(({ cell, mark }) => cell.mark === mark),
    );
    if (!isKnown) this.solutions.push(this.solver.sheet.movesSince(0));
    return this.solutions.length >= this.solutionsWanted ? 'found-enough' : 'tried-everything';
  }
}
