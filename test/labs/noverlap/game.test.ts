import { expect } from 'chai';
import { MemoryStore } from '#framework';
import { HeadlessPlayer, HeadlessServices, wordsIn } from '#headless';
import { createGame } from '../../../labs/noverlap/src/index.ts';
import { PairIterator } from '../../../labs/noverlap/src/pair-iterator.ts';

function started(seed, setup = {}, store = new MemoryStore()) {
  const player = new HeadlessPlayer(createGame(new HeadlessServices(seed, store), setup));
  player.use('start');
  return player;
}

function finished(player) {
  player.wait(30_000);
  expect(player.snapshot().over).to.equal(true);
  return player.snapshot().points;
}

describe('Noverlap', () => {
  it('gives an idle player 8 to 12 points on average', () => {
    const scores = Array.from({ length: 1000 }, (_, seed) => finished(started(seed)));
    expect(scores.reduce((a, b) => a + b) / scores.length).to.be.within(8, 12);
  });

  it('remembers the best score, and no worse one', () => {
    const store = new MemoryStore();
    const scores = [1, 2, 3, 4].map((seed) => finished(started(seed, {}, store)));
    expect(new Set(scores).size).to.be.above(1);
    expect(started(9, {}, store).control('points').label).to.contain(
      `Best: ${Math.max(...scores)}`,
    );
  });

  it('hides the circles in a pause, and carries on after it', () => {
    const player = started(1);
    player.wait(1600);
    const [before, frame] = [player.snapshot(), player.frame()];
    player.press('KeyP');
    player.click(before.circles[0]);
    player.wait(5000);
    expect(player.frame().marks.filter(({ shape }) => shape === 'ellipse')).to.have.length(0);
    player.press('KeyP');
    expect([player.snapshot(), player.frame()]).to.deep.equal([before, frame]);
  });

  it('shows which circles scored, and can be played again', () => {
    const player = started(5);
    player.wait(5600);
    expect(player.snapshot().points).to.be.above(0);
    expect(wordsIn(player.frame())).to.deep.equal(Array(player.snapshot().points).fill('+1'));
    finished(player);
    player.use('start');
    expect(player.snapshot()).to.deep.equal({ circles: [], round: 1, points: 0, over: false });
  });

  it('can be played by keyboard', () => {
    const player = started(1);
    player.wait(1600);
    const [first, , third] = player.snapshot().circles;
    for (const key of ['ArrowLeft', 'ArrowLeft', 'Space']) player.press(key);
    expect(player.snapshot().circles).to.deep.equal([first, third]);
  });

  it('walks each pair once', () => {
    expect(
      [...new PairIterator(['a', 'b', 'c', 'd'])].map((pair) => pair.join('')),
    ).to.have.members(['ab', 'ac', 'ad', 'bc', 'bd', 'cd']);
    expect([...new PairIterator(['a'])]).to.deep.equal([]);
  });
});
