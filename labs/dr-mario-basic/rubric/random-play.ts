// The rules that hold whenever a key comes, and the line that answers for each.
import { expect } from 'chai';
import { RandomPlay, type Rules, type Turn } from '#rubric';
import { KEYS, type Snapshot } from '../contract.ts';
import type { Driver } from './driver.ts';
import { isOnBoard, pictureOf } from './picture.ts';
import { DRAW, NEXT_PILL, PAUSE, randomGames, TURN, type Move } from './random-games.ts';

type Played = Turn<Move, Snapshot>;

export const RULES: Rules<Driver, Move, Snapshot> = {
  look(game) {
    if (game.phase === 'playing') game.expectNoClash('No piece may leave the board or cover one');
    return game.snapshot();
  },
  check,
  lineFor,
};

const play = new RandomPlay(randomGames(), RULES);

/** Adds a test to a line, which fails if random play finds a fault that this line answers for. */
export function itHoldsInRandomPlay(line: string): void {
  it('holds when keys come at any moment', () => play.expectNoFaultOf(line));
}

function check(turn: Played, after: Snapshot, earlier: readonly Played[]): void {
  const { move, before } = turn;
  const phase = phaseUnderPause([...earlier, turn]);
  if (before.phase === 'playing') checkPlaying(move, before, after);
  if (before.phase === 'welcome') {
    expect(after.phase, 'Only Quit should quit from the first screen').to.not.equal('quit');
  }
  if (before.phase === 'paused' && move === PAUSE) {
    // The game may be lost in the very tick after its pause.
    const phases = phase === 'playing' ? [phase, 'over'] : [phase];
    if (phase !== 'quit') {
      expect(after.phase, 'A second P should end the pause').to.be.oneOf(phases);
    }
  } else if (before.phase === 'paused' || (before.phase === 'over' && after.phase !== 'paused')) {
    const message = `Nothing should change while the phase is '${before.phase}'`;
    expect(textOf(after), message).to.equal(textOf(before));
  }
}

/** Any phase may be paused. This is the last one that was not a pause. */
function phaseUnderPause(turns: readonly Played[]): Snapshot['phase'] | undefined {
  return turns.findLast(({ before }) => before.phase !== 'paused')?.before.phase;
}

function checkPlaying(move: Move, before: Snapshot, after: Snapshot): void {
  if (after.phase !== 'playing') return;
  if (move === NEXT_PILL) expect(after.pill.length, 'Another pill should come').to.equal(2);
  if (move === PAUSE && before.pill.length > 0 && after.pill.length > 0) {
    expect(after.phase, 'P should pause the game').to.equal('paused');
  }
  const [were, are] = [columnsOfHalves(before), columnsOfHalves(after)];
  if (move.key && before.pill.length === 0 && were.length === are.length) {
    expect(are, 'The columns of the halves that have settled').to.deep.equal(were);
  }
}

function lineFor(last: Played, earlier: readonly Played[]): string | undefined {
  const { move, before } = last;
  const presses = earlier.filter((turn) => turn.move.key);
  const phase = phaseUnderPause([...earlier, last]);
  if (phase === 'welcome') return move.key && 'welcome';
  if (phase === 'quit') return 'quit';
  if (phase === 'over') return 'game-over';
  if (before.phase === 'paused') return move === PAUSE ? 'resume' : 'pause-freezes';
  if (move === PAUSE) return 'pause-freezes';

  const isBetweenPills = before.pill.length === 0;
  if (!move.key && !(move === DRAW && isBetweenPills)) {
    // It went wrong by itself. That is charged only to keys that came out of turn before it.
    const key = presses.at(-1);
    const isOutOfTurn = (turn: Played): boolean =>
      turn.move === PAUSE || turn.before.pill.length === 0;
    return key && presses.every(isOutOfTurn) ? lineFor(key, presses.slice(0, -1)) : undefined;
  }
  if ([...presses, last].some((turn) => turn.move === TURN)) return 'rotate';
  if (!isBetweenPills) return lineForSteering(last);
  const isWon = before.board.length > 0 && before.board.every(({ kind }) => kind === 'half');
  return isWon ? 'next-level' : 'next-pill';
}

/** It goes by what lay in the flat pill's way. */
function lineForSteering({ move, before: { board, pill } }: Played): string {
  const by = move.key === KEYS.left ? -1 : 1;
  const wanted = pill.map((half) => ({ ...half, column: half.column + by }));
  if (!wanted.every(isOnBoard)) return 'steer';
  if (wanted.some((a) => board.some((b) => a.row === b.row && a.column === b.column))) {
    return 'stack';
  }
  return board.some(({ kind }) => kind === 'half') ? 'next-pill' : 'steer';
}

function columnsOfHalves({ board }: Snapshot): number[] {
  const halves = board.filter(({ kind }) => kind === 'half');
  return halves.map(({ column }) => column).toSorted((a, b) => a - b);
}

function textOf({ phase, board, pill }: Snapshot): string {
  return `${phase}\n${pictureOf([...board, ...pill])}`;
}
