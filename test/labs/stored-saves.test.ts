// What players have in their browsers. Add a text for each new format version, and never edit one.
import { expect } from 'chai';
import { MemoryStore } from '#framework';
import { HeadlessPlayer, HeadlessServices } from '#headless';
import { puzzleOf } from '../../labs/binario/given/formats/puzzle-code.ts';
import { PuzzleSession } from '../../labs/binario/given/play/puzzle-session.ts';
import { Profile } from '../../labs/binario/given/save/profile.ts';
import { Faults } from '../../labs/binario/given/solution/faults.ts';
import { GuardedSolution } from '../../labs/binario/given/solution/guarded-solution.ts';
import * as binario from '../../labs/binario/src/index.ts';
import * as extra from '../../labs/dr-mario-extra/src/index.ts';
import * as noverlap from '../../labs/noverlap/src/index.ts';

const BINARIO = `{"version":1,"data":{
  "progress":{"experience":4,"gems":12,"bestMs":{"4x4-OObXaXhX":9000},"unlocked":[],"receipts":[]},
  "bookmarks":[{"code":"4x4-OObXaXhX","title":"Test","difficulty":"easy","parent":"#/",
    "moves":["X2,0","O2,1","X2,2","undo"],"ms":4000,"hinted":false}],
  "settings":{"errors":true,"counts":true,"sound":true},"zooms":{"20":2}}}`;

function storeWith(key, text) {
  const store = new MemoryStore();
  store.write(key, text);
  return store;
}

const visit = (lab, store) => new HeadlessPlayer(lab.createGame(new HeadlessServices(1, store)));

describe('a save of format version 1', () => {
  it('opens in Noverlap', () => {
    const player = visit(noverlap, storeWith('noverlap.best', '{"version":1,"data":27}'));
    expect(player.control('points').label).to.contain('Best: 27');
  });

  it('opens in Dr. Mario Extra', () => {
    const text = '{"version":1,"data":[{"name":"Zoë","score":6300}]}';
    const player = visit(extra, storeWith('dr-mario-extra.high-scores', text));
    expect(player.snapshot().highScores).to.deep.equal([{ name: 'Zoë', score: 6300 }]);
  });

  it('opens in Binario, with its unfinished puzzle', () => {
    const profile = new Profile(storeWith('binario', BINARIO), () => {});
    const { data } = JSON.parse(BINARIO);
    const bookmarks = data.bookmarks.map((each) => ({ ...each, hints: [] }));
    expect(profile.save).to.deep.equal({ ...data, bookmarks });

    const [bookmark] = profile.unfinished;
    const info = { ...bookmark, puzzle: puzzleOf(bookmark.code) };
    const solution = new GuardedSolution(binario, new Faults(() => {}));
    const { playable } = new PuzzleSession(info, profile, solution, () => {});
    expect(playable.board.map((row) => row.join(''))).to.deep.equal([
      'OO..',
      'X.X.',
      'XO..',
      '...X',
    ]);
    expect(playable.canRedo).to.equal(true);
  });
});
