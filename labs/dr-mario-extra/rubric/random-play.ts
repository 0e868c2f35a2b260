// Keys at any moment, in the phases that the extensions add. The game must never throw.
import { expect } from 'chai';
import { randomMoves, RandomPlay, waitFor } from '#rubric';
import { BUTTONS } from '../../dr-mario-basic/contract.ts';
import { pictureOf } from '../../dr-mario-basic/rubric/picture.ts';
import {
  ANY_KEY,
  LAND,
  press,
  randomGames,
  type Move,
} from '../../dr-mario-basic/rubric/random-games.ts';
import { RULES } from '../../dr-mario-basic/rubric/random-play.ts';
import { CONTROLS, WASD, type Snapshot } from '../contract.ts';
import { open, PILING_PILLS, type ExtraDriver, type ExtraScene } from './driver.ts';

type Played = [scene: ExtraScene, moves: Move[]];

const NO_ROOM = '1 ...b....';
const KEYS_AND_TIME = [...ANY_KEY, waitFor(900)];
const BOTH_PLAYERS = [...KEYS_AND_TIME, press(WASD.left), press(WASD.right), press(WASD.turn)];

/** A fault that the basic rubric finds too is charged there, and costs no extension. */
const basic = new RandomPlay(randomGames({ lives: 1, deadHalves: false }), RULES);

function textOf(snapshot: Snapshot): string {
  const sides = snapshot.rival ? [snapshot, snapshot.rival] : [snapshot];
  return sides.map(({ board, pill }) => pictureOf([...board, ...pill])).join('\n\n');
}

function playOf(
  line: string,
  button: string,
  games: readonly Played[],
  needs: readonly { hasFault: boolean }[] = [basic],
): RandomPlay<ExtraDriver, Move, Snapshot> {
  const started = games.map(([scene, moves]) => ({
    start: () => open({ pills: PILING_PILLS, ...scene }).beginWith(button),
    moves,
  }));
  return new RandomPlay(started, {
    look: (game) => game.snapshot(),

    check({ before }, after) {
      expect(after.phase, 'No steering key should quit the game, and nor should P').to.not.equal(
        'quit',
      );
      if (before.phase !== 'paused' || after.phase !== 'paused') return;
      expect(textOf(after), 'Nothing should move in a pause').to.equal(textOf(before));
    },

    lineFor({ move, before }) {
      const isOutOfTurn = move.key !== undefined || before.phase === 'paused';
      return isOutOfTurn && !needs.some(({ hasFault }) => hasFault) ? line : undefined;
    },
  });
}

const LOSING: Played = [{ board: NO_ROOM }, [LAND, ...randomMoves<Move>(KEYS_AND_TIME, 2)]];
const lives = playOf('lives', BUTTONS.start, [LOSING]);

const PLAYS = {
  lives,
  alternate: playOf('alternate', CONTROLS.alternate, [LOSING], [basic, lives]),
  versus: playOf('versus', CONTROLS.versus, [
    [{ board: '5 ...b....' }, randomMoves<Move>([...BOTH_PLAYERS, [LAND, press(WASD.left)]], 2)],
    [
      { board: NO_ROOM, setup: { lives: 1 } },
      [press(WASD.left), press(WASD.left), LAND, ...randomMoves<Move>(BOTH_PLAYERS, 2)],
    ],
  ]),
  // The first pill scores, and those after it pile up.
  'high-scores': playOf('high-scores', BUTTONS.start, [
    [
      { board: '2 ...rb... 3 ...r.... 4 ...r....', pills: ['RY', 'BY'], setup: { lives: 1 } },
      [LAND, LAND, waitFor(5000), ...randomMoves<Move>(KEYS_AND_TIME, 1)],
    ],
  ]),
};

/** Adds a test to a line, which fails if random play finds a fault that this line answers for. */
export function itHoldsInRandomPlay(line: keyof typeof PLAYS): void {
  it('holds when keys come at any moment', () => PLAYS[line].expectNoFaultOf(line));
}
