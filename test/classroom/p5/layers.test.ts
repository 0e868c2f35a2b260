import { expect } from 'chai';
import { pixelsOf } from '../../../classroom/grader/rubric/pixels.ts';
import { colourAt } from '../../support/drawing.ts';
import { inSandbox } from '../../support/p5-lab.ts';

describe('a layer that is kept across frames', () => {
  it('lets a layer gather a trail, or copy itself, for as long as a game lasts', async () => {
    const game = await inSandbox(
      `tick() {
        trail.background(0, 1).circle(p.frameCount / 6, 50, 20);
        if (p.frameCount < 100) echo.image(echo, 0, 0), echo.image(echo, 1, 0);
      },
      draw: (g) => [g.image(trail, 0, 0), g.image(echo, 0, 200)]`,
      `const trail = p.createGraphics(400, 100).noStroke().fill('red');
      const echo = p.createGraphics(200, 20).noStroke().fill('blue').rect(0, 0, 2, 20)`,
    );
    game.ask('tick', 2000);
    const pixels = pixelsOf(game.frame());
    expect(colourAt(pixels, 333, 50)).to.deep.equal([255, 0, 0, 255]);
    expect(colourAt(pixels, 90, 210)).to.deep.equal([0, 0, 255, 255]);
  });
});
