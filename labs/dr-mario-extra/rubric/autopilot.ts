import { COLOURS, COLUMNS, KEYS, ROWS, type Cell } from '../../dr-mario-basic/contract.ts';
import { ALL_COLUMNS, AT_ONCE_MS, LONGEST_MS } from '../../dr-mario-basic/rubric/driver.ts';
import { pictureOf } from '../../dr-mario-basic/rubric/picture.ts';
import type { ExtraDriver } from './driver.ts';

/** What the autopilot needs in its setup: pills of one colour, two of each in turn. */
export const AUTOPILOT_PILLS = Array.from({ length: 360 }, (_, index) => {
  const colour = COLOURS[Math.floor(index / 2) % COLOURS.length] ?? 'red';
  return colour.charAt(0).repeat(2);
});

const PILLS_PER_LEVEL = 120;
const LOOK_EVERY_MS = 200;

/** The top of one column's pile. */
interface Pile {
  readonly column: number;
  /** The row of its top piece, or `ROWS` for an empty column. */
  readonly row: number;
  /** How many pieces from the top have the pill's colour. */
  readonly run: number;
  readonly hasVirus: boolean;
  /** Whether those pieces are halves that lie on a virus of another colour. */
  readonly buries: boolean;
}

/**
 * Stands each pill on a piece of its own colour, until the next level is dealt. Returns whether it
 * got that far. It is no great player, so a test must not count its failure against the game.
 */
export function clearLevel(game: ExtraDriver): boolean {
  let last: Cell | undefined;
  for (let count = 0; count < PILLS_PER_LEVEL; count++) {
    const { viruses } = game;
    const { phase, board, lives, pill } = game.snapshot();
    const [half] = pill;
    if (phase !== 'playing' || !half) return false;
    const piles = ALL_COLUMNS.map((column) => pileIn(board, column, half));
    place(game, piles, half.colour !== last?.colour);
    last = half;

    const before = pictureOf(board);
    let isCured = false;
    game.hold(KEYS.down);
    game.waitUntil((now) => pictureOf(now.board) !== before, ROWS * LONGEST_MS.row, LOOK_EVERY_MS);
    game.release(KEYS.down);
    game.waitUntil((now) => {
      isCured ||= game.viruses.length === 0;
      return now.pill.length > 0;
    }, LONGEST_MS.nextLevel);

    if (game.snapshot().lives !== lives) return false;
    if (isCured || game.viruses.length > viruses.length) return game.pill.length > 0;
  }
  return false;
}

function pileIn(board: readonly Cell[], column: number, { colour }: Cell): Pile {
  const pieces = board.filter((cell) => cell.column === column).toSorted((a, b) => a.row - b.row);
  const row = pieces[0]?.row ?? ROWS;
  const end = pieces.findIndex((cell, index) => cell.colour !== colour || cell.row !== row + index);
  const hasVirus = pieces.some(({ kind }) => kind === 'virus');
  const run = end < 0 ? pieces.length : end;
  const buries = hasVirus && pieces.slice(0, run).every(({ kind }) => kind === 'half');
  return { column, row, run, hasVirus, buries };
}

/** `hasTwin` says that another pill of this colour follows, and can finish what this one begins. */
function meritOf({ row, run, hasVirus }: Pile, hasTwin: boolean): number {
  if (run >= 3 && row >= 2) return 500 - row;
  if (run === 2 && row >= 3) return (hasTwin ? 200 : 400) + (hasVirus ? ROWS : 0) - row;
  if (run === 1 && row >= (hasTwin ? 4 : 6)) return (hasVirus ? 300 : 100) - (hasTwin ? row : -row);
  // Two pills vanish together wherever they have room, but one alone buries what it stands on.
  return row < 5 ? row : 50 + row + (hasVirus ? 0 : ROWS);
}

function place(game: ExtraDriver, piles: readonly Pile[], hasTwin: boolean): void {
  const [best] = piles.toSorted((a, b) => meritOf(b, hasTwin) - meritOf(a, hasTwin));
  if (!best) return;
  const { column, row, run, buries } = best;
  // Where one half is enough, a second could reach row 0, or be left over on the next virus.
  const harm = (pile: Pile): number => (pile.run > 0 || !pile.hasVirus ? 0 : ROWS - pile.row);
  const [beside] = piles
    .filter((pile) => Math.abs(pile.column - column) === 1 && pile.row >= row)
    .toSorted((a, b) => harm(a) - harm(b));
  if (beside && run >= 3 && (row <= 2 || buries)) {
    game.steerTo(Math.min(column, beside.column));
    return;
  }
  game.steerTo(Math.min(column, COLUMNS - 2));
  if (!game.turn()) {
    game.waitUntil(() => game.row > 0, LONGEST_MS.row, AT_ONCE_MS);
    game.turn();
  }
  game.steerTo(column);
}
