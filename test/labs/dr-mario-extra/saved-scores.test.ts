import { expect } from 'chai';
import { MemoryStore } from '#framework';
import { Game } from './playing.ts';

const KEY = 'dr-mario-extra.high-scores';

function visit(storage) {
  const board = '2 ...b....\n3 rr......\n4 rr......\n5 rr......';
  return new Game({ board, pills: ['RR', 'YY', 'RR'], lives: 1, storage });
}

function playToTheEnd(game) {
  game.begin().pressAll('ArrowLeft', 'ArrowLeft', 'ArrowLeft');
  game.until(({ phase }) => phase === 'over');
  return game;
}

function sign(game, name) {
  game.use('name', name);
  game.use('save');
  return game;
}

const namesIn = (game) => game.snapshot().highScores.map(({ name }) => name);

describe("Dr. Mario Extra's saved scores", () => {
  it('carry a format version', () => {
    const storage = new MemoryStore();
    sign(playToTheEnd(visit(storage)), 'Ana');
    expect(JSON.parse(storage.read(KEY))).to.deep.equal({
      version: 1,
      data: [{ name: 'Ana', score: 6300 }],
    });
  });

  it("keep both tabs' entries, though each read the table before the other wrote", () => {
    const storage = new MemoryStore();
    const [left, right] = [playToTheEnd(visit(storage)), playToTheEnd(visit(storage))];
    sign(left, 'Ana');
    sign(right, 'Bo');
    expect(namesIn(visit(storage))).to.deep.equal(['Ana', 'Bo']);
  });

  for (const [what, text, notice] of [
    ['cut short', '{"version":1,"data":[{"na', 'could not be read'],
    [
      'of the wrong shape',
      '{"version":1,"data":[{"name":7,"score":"x"},null]}',
      'could not be read',
    ],
    ['from a newer version', '{"version":2,"data":{"tables":[]}}', 'newer version'],
  ]) {
    it(`are kept aside if they are ${what}, and the player is told`, () => {
      const storage = new MemoryStore();
      storage.write(KEY, text);
      const game = visit(storage);
      expect(game.control('notice').label).to.contain(notice);
      sign(playToTheEnd(game), 'Ana');
      expect(storage.read(KEY)).to.equal(text);
      expect(namesIn(visit(storage))).to.deep.equal(['Ana']);
    });
  }

  it('last for the visit if storage is full or blocked, and the player is told', () => {
    const game = visit({ read: () => undefined, write: () => false });
    for (const name of ['Ana', 'Bo']) sign(playToTheEnd(game), name);
    expect(namesIn(game)).to.deep.equal(['Ana', 'Bo']);
    expect(game.control('notice').label).to.contain('full or blocked');
  });

  it('take in the score of a game that was given up', () => {
    const storage = new MemoryStore();
    const game = visit(storage).begin();
    game.pressAll('ArrowLeft', 'ArrowLeft', 'ArrowLeft');
    game.until(({ score }) => score > 0);
    game.pressAll('Escape', 'Escape');
    expect(game.snapshot().phase).to.equal('playing');
    game.pressAll('Escape', 'Enter');
    expect(namesIn(visit(storage))).to.deep.equal(['Player 1']);
    sign(game, 'Ana');
    expect(visit(storage).snapshot().highScores).to.deep.equal([{ name: 'Ana', score: 6300 }]);
  });

  it('have a score once, as far as it came, if the page is left during the game', () => {
    const storage = new MemoryStore();
    const game = visit(storage).begin();
    game.pressAll('ArrowLeft', 'ArrowLeft', 'ArrowLeft');
    const first = game.until(({ score }) => score > 0).score;
    expect(visit(storage).snapshot().highScores).to.deep.equal([
      { name: 'Player 1', score: first },
    ]);
    const { score, highScores } = game.until(({ phase }) => phase === 'over');
    expect(highScores).to.deep.equal([]);
    expect(visit(storage).snapshot().highScores).to.deep.equal([{ name: 'Player 1', score }]);
  });

  it('put a name to its own entry, and not to an older one of the same score', () => {
    const storage = new MemoryStore();
    playToTheEnd(visit(storage));
    sign(playToTheEnd(visit(storage)), 'Ana');
    expect(namesIn(visit(storage))).to.deep.equal(['Player 1', 'Ana']);
  });

  it('stay whole beside options that are missing, as after 0.2.0, or odd', () => {
    const storage = new MemoryStore();
    storage.write(KEY, '{"version":1,"data":[{"name":"Ana","score":900}]}');
    const optionsIn = (game) => ['viruses', 'speed', 'sound'].map((id) => game.control(id).value);
    expect(optionsIn(visit(storage))).to.deep.equal([10, 1, true]);
    storage.write('dr-mario-extra.options', '{"version":1,"data":{"viruses":999,"speed":"x"}}');
    visit(storage).press('KeyM');
    expect(optionsIn(visit(storage))).to.deep.equal([84, 1, false]);
    expect(namesIn(visit(storage))).to.deep.equal(['Ana']);
  });

  it('are not lost if the player quits instead of giving a name', () => {
    const storage = new MemoryStore();
    const game = playToTheEnd(visit(storage));
    game.press('Escape');
    expect(game.snapshot().phase).to.equal('quit');
    expect(namesIn(visit(storage))).to.deep.equal(['Player 1']);
  });
});
