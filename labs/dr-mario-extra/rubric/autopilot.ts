import { COLOURS, COLUMNS, KEYS, ROWS, type Cell } from '../../dr-mario-basic/contract.ts';
import { AT_ONCE_MS, LONGEST_MS } from '../../dr-mario-basic/rubric/driver.ts';
import { pictureOf } from '../../dr-mario-basic/rubric/picture.ts';
import { FILLING_MS, type ExtraDriver } from './driver.ts';

/** What the autopilot needs in its setup: pills of one colour, two of each in turn. */
export const AUTOPILOT_PILLS = Array.from({ length: 180 }, (_, index) => {
  const colour = COLOURS[Math.floor(index / 2) % COLOURS.length] ?? 'red';
  return colour.charAt(0).repeat(2);
});

const LOOK_EVERY_MS = 200;

/**
 * Stands each pill on a piece of its own colour, until the next level is dealt. Returns whether it
 * got that far. It is no great player, so a test must not count its failure against the game.
 */
export function clearLevel(game: ExtraDriver): boolean {
  const deadline = game.elapsedMs + FILLING_MS;
  while (game.phase === 'playing' && game.pill.length > 0 && game.elapsedMs < deadline) {
    const { viruses } = game;
    const { board, lives } = game.snapshot();
    steerTo(game, bestColumn(board, game.pill));

    const before = pictureOf(board);
    let isCured = false;
    game.hold(KEYS.down);
    game.waitUntil((now) => pictureOf(now.board) !== before, ROWS * LONGEST_MS.row, LOOK_EVERY_MS);
    game.release(KEYS.down);
    game.waitUntil(({ pill }) => {
      isCured ||= game.viruses.length === 0;
      return pill.length > 0;
    }, LONGEST_MS.nextLevel);

    if (game.snapshot().lives !== lives) return false;
    if (isCured || game.viruses.length > viruses.length) return game.pill.length > 0;
  }
  return false;
}

function bestColumn(board: readonly Cell[], [half]: readonly Cell[]): number {
  const merits = Array.from({ length: COLUMNS }, (_, column) => {
    const pieces = board.filter((cell) => cell.column === column).toSorted((a, b) => a.row - b.row);
    const [top, second] = pieces;
    if (!top) return 2 * ROWS;
    if (top.colour !== half?.colour) return top.row;
    const completes = top.colour === second?.colour && second.row === top.row + 1;
    return top.row < (completes ? 3 : 5) ? 0 : 3 * ROWS + (completes ? ROWS : top.row - 1);
  });
  return merits.indexOf(Math.max(...merits));
}

function steerTo(game: ExtraDriver, column: number): void {
  const isUpright = (): boolean => new Set(game.columns).size === 1;
  game.tap(KEYS.turn);
  if (!isUpright()) {
    game.waitUntil(() => game.row > 0, LONGEST_MS.row, AT_ONCE_MS);
    game.tap(KEYS.turn);
  }
  const away = column - (game.columns[0] ?? column);
  game.tap(away < 0 ? KEYS.left : KEYS.right, Math.abs(away));
}
