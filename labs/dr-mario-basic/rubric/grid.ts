// Finds where a game draws its board, from twins that differ only in the colours of three pieces.
import {
  Difference,
  gridsIn,
  judgeFrames,
  oncePerSolution,
  PictureError,
  settle,
  type DrawnGrid,
} from '#rubric';
import { COLUMNS, ROWS } from '../contract.ts';
import { open, type Driver } from './driver.ts';

/** The three pieces lie at the corners of an L. Their colours only swap, so no legend changes. */
const LAYOUT = {
  rows: ROWS,
  columns: COLUMNS,
  corner: { row: 2, column: 1 },
  beside: 6,
  below: 13,
};
const HALVES = [
  '2 .R....Y. 3 .b....r. 13 .B...... 14 .y......',
  '2 .Y....B. 3 .b....r. 13 .R...... 14 .y......',
] as const;
const VIRUSES = ['2 .r....y. 13 .b......', '2 .y....b. 13 .r......'] as const;

/** `begin` gives a game that has just begun on a board. Where two play, that may show twice. */
export function findGrids(
  begin: (board: string) => Driver,
  most: 1 | 2,
): [DrawnGrid, ...DrawnGrid[]] {
  const probe = ([board, twin]: readonly [string, string]): [DrawnGrid, ...DrawnGrid[]] => {
    const games = [begin(board), begin(twin)] as const;
    settle(games);
    return judgeFrames(games, (frames) => gridsIn(new Difference(...frames), LAYOUT, most));
  };
  // Halves come first, since they are drawn most like the pill, and viruses often bob about.
  try {
    return probe(HALVES);
  } catch (error) {
    if (error instanceof PictureError) return probe(VIRUSES);
    throw error;
  }
}

/** The grid of the game that Start begins. */
export const drawnGrid = oncePerSolution(() => findGrids((board) => open({ board }).begin(), 1)[0]);
