// One pill's move on a set board, and the same move in a mirror or in other colours.
import { COLUMNS, KEYS, SPAWN_COLUMN } from '../../dr-mario-basic/contract.ts';
import { LATER_PILLS } from '../../dr-mario-basic/rubric/driver.ts';
import { recoloured } from '../../dr-mario-basic/rubric/picture.ts';
import { start } from './driver.ts';

export interface Move {
  readonly board: string;
  readonly pill: string;
  /** The column in which the pill's left half falls. */
  readonly column?: number;
  /** Whether it is first turned. Only a pill of one colour lands alike in every game. */
  readonly isUpright?: boolean;
  /** The row in which it then slides sideways, and by how much. */
  readonly slide?: readonly [row: number, columns: -1 | 1];
  /** The board by the time of the next pill. */
  readonly result: string;
}

/** Plays the move in a new game, and checks its result. */
export function expectMove(move: Move, message: string): void {
  const { board, pill, column = SPAWN_COLUMN, isUpright, slide, result } = move;
  const game = start({ board, pills: [pill, ...LATER_PILLS] });
  if (isUpright) game.standUp();
  game.steerTo(column);
  if (slide) {
    game.waitForRow(slide[0], 50);
    game.tap(slide[1] < 0 ? KEYS.left : KEYS.right);
  }
  game.playPill();
  game.expectBoard(message, result);
}

function mirrored(move: Move): Move {
  const { board, pill, column = SPAWN_COLUMN, isUpright, slide, result } = move;
  const reversed = (letters: string): string => letters.split('').toReversed().join('');
  const flipped = (picture: string): string => picture.replaceAll(/[.a-z]{8}/gi, reversed);
  return {
    board: flipped(board),
    pill: reversed(pill),
    column: COLUMNS - column - (isUpright ? 1 : 2),
    isUpright,
    slide: slide && [slide[0], slide[1] < 0 ? 1 : -1],
    result: flipped(result),
  };
}

function inOtherColours(move: Move, times: number): Move {
  return {
    ...move,
    board: recoloured(move.board, times),
    pill: recoloured(move.pill, times),
    result: recoloured(move.result, times),
  };
}

/** Checks each move and its mirror image, with the colours changing from one to the next. */
export function expectBothWays(moves: readonly Move[], message: string): void {
  const all = moves.flatMap((move) => [move, mirrored(move)]);
  for (const [index, move] of all.entries()) expectMove(inOtherColours(move, index), message);
}
