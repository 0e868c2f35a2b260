import { expect } from 'chai';
import { edited, gradeFiles, lostLines } from '../../support/grading.ts';

describe('a game that moves itself in draw', () => {
  const LAB = 'dr-mario-basic';
  const movedBy = (code) => [
    ['index.ts', 'export function createGame', 'function original'],
    [
      'index.ts',
      /$/,
      `export function createGame(services, setup) {
        const game = original(services, setup);
        const [tick, draw, handle] = [game.tick, game.draw, game.handle].map((own) => own.bind(game));
        ${code};
        return game;
      }`,
    ],
  ];
  const grade = (code, only) => gradeFiles(LAB, edited(LAB, movedBy(code)), { only });

  for (const [how, code, only] of [
    [
      'in each frame',
      'game.tick = () => {}; game.draw = (g) => [tick(1000 / 60), draw(g)]',
      undefined,
    ],
    [
      'by frameCount',
      'game.tick = () => {}; game.draw = (g) => [g.frameCount % 60 || tick(1000), draw(g)]',
      ['fall'],
    ],
    [
      'by keyIsDown',
      `game.handle = (input) => input.key !== 'ArrowLeft' && handle(input);
      game.draw = (g) => [g.keyIsDown(37) && handle({ type: 'keyDown', key: 'ArrowLeft' }), draw(g)]`,
      ['steer'],
    ],
  ]) {
    it(`is held and told so, if it moves ${String(how)}`, async () => {
      const { holds } = await grade(code, only);
      expect(holds[0].reason).to.match(
        /moves itself in draw\(\): drawing changed snapshot\(\)\.\w+/,
      );
    });
  }

  it('is not confused with one that stands still, and animates something of its own in draw', async () => {
    const result = await grade(
      `let glow = 0;
      const snapshot = game.snapshot.bind(game);
      game.snapshot = () => ({ ...snapshot(), glow });
      game.tick = () => {};
      game.draw = (g) => [glow++, draw(g)]`,
      ['fall'],
    );
    expect(lostLines(result)).to.deep.equal(['fall']);
    expect(result.holds).to.deep.equal([]);
  });
});
