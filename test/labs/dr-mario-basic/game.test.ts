import { expect } from 'chai';
import fc from 'fast-check';
import { Random } from '#framework';
import { HeadlessPlayer, HeadlessServices } from '#headless';
import { KEYS } from '../../../labs/dr-mario-basic/contract.ts';
import { cellsIn, pictureOf, pillIn } from '../../../labs/dr-mario-basic/rubric/picture.ts';
import { Bottle } from '../../../labs/dr-mario-basic/src/bottle/bottle.ts';
import { dealViruses } from '../../../labs/dr-mario-basic/src/bottle/deal-viruses.ts';
import { runsIn } from '../../../labs/dr-mario-basic/src/bottle/runs.ts';
import { createGame } from '../../../labs/dr-mario-basic/src/index.ts';

function started(board, ...pills) {
  const player = new HeadlessPlayer(
    createGame(new HeadlessServices(1), { board: cellsIn(board), pills: pills.map(pillIn) }),
  );
  player.press(KEYS.start);
  return player;
}

/** Presses keys, drops the pill, and returns the board once the next one has come. */
function play(player, ...keys) {
  for (const key of keys) player.press(KEYS[key]);
  const before = pictureOf(player.snapshot().board);
  player.hold(KEYS.down);
  for (let steps = 0; steps < 999; steps++) {
    player.wait(1);
    const { board, pill, phase } = player.snapshot();
    if (phase !== 'playing' || (pill.length > 0 && pictureOf(board) !== before)) break;
  }
  player.release(KEYS.down);
  return pictureOf(player.snapshot().board);
}

const board = (text) => pictureOf(cellsIn(text));
const pillOf = (player) => pictureOf(player.snapshot().pill);

describe('Dr. Mario, beyond its rubric', () => {
  it('turns through four positions about the lower left cell', () => {
    const player = started('15 b.......', 'RY');
    player.wait(1000);
    const turns = [0, 1, 2, 3].map(() => (player.press(KEYS.turn), pillOf(player)));
    expect(turns).to.deep.equal(
      ['1 ...Y.... 2 ...R....', '2 ...YR...', '1 ...R.... 2 ...Y....', '2 ...RY...'].map(board),
    );
  });

  it('stands up into the second row, and is nudged off the right wall', () => {
    const player = started('15 b.......', 'RY');
    for (const key of ['turn', 'right', 'right', 'right', 'right']) player.press(KEYS[key]);
    expect(pillOf(player)).to.equal(board('0 .......Y 1 .......R'));
    player.press(KEYS.turn);
    expect(pillOf(player)).to.equal(board('1 ......YR'));
  });

  it('clears the leftmost four of a row of five, and the lowest four of a column of five', () => {
    expect(play(started('15 rrr....b', 'RR'))).to.equal(board('15 ....R..b'));
    expect(play(started('13 ...r.... 14 ...r.... 15 ...r...b', 'RR'), 'turn')).to.equal(
      board('15 ...R...b'),
    );
  });

  it('clears one line of a corner', () => {
    const left = cellsIn(play(started('12 rrr..... 13 ...rb... 14 ...r.... 15 ...r....', 'RY')));
    expect(left.filter(({ colour }) => colour === 'red')).to.have.length(3);
  });

  it('drops a whole pill as one piece, and matches again', () => {
    const player = started(
      '9 ..rr.... 10 .....b.. 13 ...b.... 14 ...b.... 15 ...b...y',
      'YB',
      'RR',
    );
    expect(play(player, 'left')).to.contain('..YB....');
    expect(play(player, 'right')).to.equal(board('10 .....b.. 15 ..Y....y'));
  });

  it('forgives a pill in the top row whose match empties that row', () => {
    const player = started('1 ...r.... 2 ...r.... 3 ...r...b', 'RY');
    expect(play(player)).to.equal(board('3 .......b 15 ....Y...'));
    expect(player.snapshot().phase).to.equal('playing');
  });

  it('adds two viruses a level', () => {
    expect(cellsIn(play(started('15 .rr.....', 'RR')))).to.have.length(12);
  });

  it('quits from every screen, and offers a fresh start', () => {
    for (const reach of [
      () => {},
      (player) => player.press(KEYS.pause),
      (player) => play(player),
    ]) {
      const player = started('1 ...r....', 'BY');
      reach(player);
      player.press(KEYS.quit);
      if (player.snapshot().phase === 'paused') player.use('quit');
      player.wait(1000);
      expect(player.snapshot()).to.deep.equal({ phase: 'quit', board: [], pill: [] });
      player.use('start');
      expect(player.snapshot().phase).to.equal('welcome');
    }
  });

  it('stops hurrying when Down is let go during a pause', () => {
    const player = started('15 b.......');
    player.hold(KEYS.down);
    player.press(KEYS.pause);
    player.release(KEYS.down);
    player.press(KEYS.pause);
    player.wait(400);
    expect(player.snapshot().pill[0].row).to.equal(0);
  });

  it('deals any number of viruses up to 84, with no three in a line', () => {
    fc.assert(
      fc.property(fc.integer({ min: 3, max: 120 }), fc.integer(), (count, seed) => {
        const viruses = dealViruses(count, new Random(seed));
        expect(viruses).to.have.length(Math.min(count, 84));
        expect(new Set(viruses.map(({ colour }) => colour)).size).to.equal(3);
        expect(Math.min(...viruses.map(({ row }) => row))).to.be.at.least(4);
        expect(runsIn(new Bottle(viruses), 3)).to.deep.equal([]);
      }),
      { seed: 1, numRuns: 300 },
    );
  });
});
