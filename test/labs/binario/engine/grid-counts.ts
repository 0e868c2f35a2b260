import { emptyBoard } from '../../../../labs/binario/contract.ts';
import { findBreaches } from '../../../../labs/binario/src/index.ts';
import { Budget } from '../../../../labs/binario/src/solver/budget.ts';
import { Solver } from '../../../../labs/binario/src/solver/solver.ts';
import { Worksheet } from '../../../../labs/binario/src/solver/worksheet.ts';

/** How many full boards obey each set of rules, by side. The unique row is OEIS A253316. */
export const GRID_COUNTS = [
  { variants: [], 4: 90, 6: 11_222, 8: 12_413_918 },
  { variants: ['unique'], 4: 72, 6: 4140, 8: 4_111_116 },
  { variants: ['wrapped'], 4: 90, 6: 11_222, 8: 4_067_322 },
  { variants: ['diagonals'], 4: 64, 6: 336, 8: 10_276 },
  { variants: ['diagonals', 'unique'], 4: 52, 6: 26, 8: 288 },
  { variants: ['wrapped', 'diagonals'], 4: 64, 6: 336, 8: 2484 },
];

/** Fills in cell after cell, asking only the rules. Swapping X and O doubles what begins with X. */
export function countByRules(side, variants) {
  const board = emptyBoard(side, side);
  function countFrom(cell) {
    if (findBreaches({ board, variants }).length > 0) return 0;
    if (cell === side * side) return 1;
    const [row, column] = [Math.floor(cell / side), cell % side];
    let count = 0;
    for (const mark of ['X', 'O']) {
      board[row][column] = mark;
      count += countFrom(cell + 1);
    }
    board[row][column] = '.';
    return count;
  }
  board[0][0] = 'X';
  return 2 * countFrom(1);
}

/** The same through the solver, whose techniques must then neither lose a board nor let one slip. */
export function countBySolver(side, variants, difficulty) {
  const sheet = new Worksheet({ board: emptyBoard(side, side), variants });
  const solver = new Solver(sheet, difficulty, new Budget(Infinity));
  function countAfter(cell, mark) {
    const { moveCount } = sheet;
    sheet.write(cell, mark);
    let count = 0;
    if (solver.deduce()) {
      const next = sheet.cells.find(({ isBlank }) => isBlank);
      count = next ? countFrom(next) : 1;
    }
    sheet.rewindTo(moveCount);
    return count;
  }
  const countFrom = (cell) => countAfter(cell, 'X') + countAfter(cell, 'O');
  return countFrom(sheet.cells[0]);
}
