// Finds where a game draws its board, from twins that differ only in the colours of three pieces.
import {
  Difference,
  gridsIn,
  judgeFrames,
  oncePerSolution,
  PictureError,
  settle,
  showsShapes,
  type DrawnGrid,
} from '#rubric';
import { COLUMNS, ROWS } from '../contract.ts';
import { open, type Driver } from './driver.ts';

type Boards = readonly [own: string, twin: string];

/** The three pieces lie at the corners of an L. Their colours only swap, so no legend changes. */
const L = { corner: { row: 2, column: 1 }, beside: 6, below: 13 };
const HALVES: Boards = [
  '2 .R....Y. 3 .b....r. 13 .B...... 14 .y......',
  '2 .Y....B. 3 .b....r. 13 .R...... 14 .y......',
];
const VIRUSES: Boards = ['2 .r....y. 13 .b......', '2 .y....b. 13 .r......'];
/** The same pieces in other cells. */
const MOVED: Boards = [HALVES[0], '5 ..R..Y.. 6 ..b..r.. 9 .....B.. 10 .....y..'];

/**
 * `begin` gives a game that has just begun on a board. Where two play, that may show twice.
 * `follows` has the kinds of earlier fault that would hide it.
 */
export function findGrids(
  begin: (board: string) => Driver,
  most: 1 | 2,
  follows: readonly string[] = [],
): [DrawnGrid, ...DrawnGrid[]] {
  const compare = <Seen>([a, b]: Boards, see: (difference: Difference) => Seen): Seen => {
    const games = [begin(a), begin(b)] as const;
    settle(games);
    return judgeFrames(games, (frames) => see(new Difference(...frames)));
  };
  const layout = { rows: ROWS, columns: COLUMNS, ...L };
  // Halves come first, since they are drawn most like the pill, and viruses often bob about.
  for (let boards = HALVES; ; boards = VIRUSES) {
    try {
      return compare(boards, (difference) => gridsIn(difference, layout, most));
    } catch (error) {
      if (!(error instanceof PictureError)) throw error;
      if (boards === HALVES) continue;
      // A board that is misdrawn is one fault. With none at all, no line that needs one can pass.
      const isDrawn = compare(MOVED, (moved) => showsShapes(moved) && moved.patches().length > 1);
      throw error.ofKind(isDrawn ? ['no grid'] : [], follows);
    }
  }
}

/** The grid of the game that Start begins. */
export const drawnGrid = oncePerSolution(() => findGrids((board) => open({ board }).begin(), 1)[0]);
