import { Random } from '#framework';
import { DIFFICULTIES, type Puzzle, type Verdict } from '../../contract.ts';
import { Budget } from './budget.ts';
import { lineShortage } from './line-shortage.ts';
import { Search } from './search.ts';
import { Solver } from './solver.ts';
import { Worksheet } from './worksheet.ts';

const MAX_CHECKS = 100_000_000;
/** Any seed would do. A fixed one makes a puzzle with several solutions always show the same. */
const SEARCH_SEED = 1;

export function solve(puzzle: Puzzle): Verdict {
  const sheet = new Worksheet(puzzle);
  const budget = new Budget(MAX_CHECKS);
  for (const difficulty of DIFFICULTIES) {
    sheet.makeAllMovesNew();
    if (!new Solver(sheet, difficulty, budget).deduce()) return { solutions: 0 };
    if (sheet.isFull) {
      return { solutions: 1, solution: sheet.boardWith(sheet.movesSince(0)), difficulty };
    }
  }
  return lineShortage(sheet) ? { solutions: 0 } : search(sheet, budget);
}

function search(sheet: Worksheet, budget: Budget): Verdict {
  // Between guesses, the hard technique costs more time than it saves.
  const solver = new Solver(sheet, 'normal', budget);
  const forTwo = new Search(solver, new Random(SEARCH_SEED), 2);
  if (forTwo.run() === 'gave-up') return { solutions: 'unknown' };

  const [first, second] = forTwo.solutions;
  if (!first) return { solutions: 0 };
  const solution = sheet.boardWith(first);
  return second ? { solutions: 2, solution } : { solutions: 1, solution, difficulty: 'search' };
}
