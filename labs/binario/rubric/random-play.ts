// An attempt whose entries, undos, redos and resets come in any order.
import { expect } from 'chai';
import { randomMoves, RandomPlay, type Position, type RandomMove } from '#rubric';
import { BLANK, MARKS, type Board, type Entry } from '../contract.ts';
import { AttemptDriver } from './driver.ts';
import { cellAt, pictureOf, puzzle, withCell } from './picture.ts';

/** In the order of the assignment. A fault costs the last of them whose moves it needs. */
const LINES = ['enter', 'undo', 'redo', 'reset'] as const;
const PUZZLE = puzzle('X.## ..##');

interface Move extends RandomMove<AttemptDriver> {
  readonly line: (typeof LINES)[number];
  readonly entered?: { readonly at: Position; readonly entry: Entry };
}

function enter(row: number, column: number, entry: Entry): Move {
  return {
    name: `enter '${entry}' in row ${row}, column ${column}`,
    line: 'enter',
    entered: { at: { row, column }, entry },
    make: (attempt) => void attempt.enter(row, column, entry),
  };
}

const UNDO: Move = { name: 'undo', line: 'undo', make: (attempt) => void attempt.ask('undo') };
const REDO: Move = { name: 'redo', line: 'redo', make: (attempt) => void attempt.ask('redo') };
const RESET: Move = { name: 'reset', line: 'reset', make: (attempt) => attempt.reset() };
const ON_A_CLUE = enter(0, 0, 'O');
const ENTERING = [
  ...([...MARKS, BLANK] as const).flatMap((entry) => [enter(0, 1, entry), enter(3, 2, entry)]),
  ON_A_CLUE,
  enter(1, 3, 'X'),
];
const UNDOING = [...ENTERING, UNDO, [UNDO, UNDO], [ON_A_CLUE, UNDO]];
const REDOING = [...UNDOING, REDO, [UNDO, ON_A_CLUE, REDO], [UNDO, UNDO, REDO, REDO]];
const RESETTING = [...REDOING, [RESET, UNDO], [UNDO, RESET, REDO]];

/** Each game adds one kind of move to those before it. */
const GAMES = [ENTERING, UNDOING, REDOING, RESETTING].map((choices) => ({
  start: () => new AttemptDriver(PUZZLE),
  moves: randomMoves<Move>(choices, 2),
}));

/** The board that these moves must leave. */
function boardAfter(moves: readonly Move[]): Board {
  let boards = [PUZZLE.board];
  let now = 0;
  for (const { line, entered } of moves) {
    if (line === 'undo') now = Math.max(0, now - 1);
    if (line === 'redo') now = Math.min(boards.length - 1, now + 1);
    if (line === 'reset') [boards, now] = [[PUZZLE.board], 0];
    const board = boards[now] ?? [];
    if (!entered || cellAt(PUZZLE.board, entered.at) !== BLANK) continue;
    if (cellAt(board, entered.at) === entered.entry) continue;
    boards = [...boards.slice(0, ++now), withCell(board, entered.at, entered.entry)];
  }
  return boards[now] ?? [];
}

const play = new RandomPlay<AttemptDriver, Move, string>(GAMES, {
  look: (attempt) => attempt.picture,

  check(turn, after, earlier) {
    const wanted = boardAfter([...earlier, turn].map(({ move }) => move));
    expect(after, 'The board is wrong after them').to.equal(pictureOf(wanted));
  },

  lineFor: (last, earlier) =>
    LINES.findLast((line) => [...earlier, last].some(({ move }) => move.line === line)),
});

/** Adds a test to a line, which fails if random play finds a fault that this line answers for. */
export function itHoldsInRandomPlay(line: (typeof LINES)[number]): void {
  it('holds when moves come in any order', () => play.expectNoFaultOf(line));
}
