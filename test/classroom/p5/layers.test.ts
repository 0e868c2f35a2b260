import { expect } from 'chai';
import { p } from '#framework';
import { pixelsOf } from '../../../classroom/grader/rubric/pixels.ts';
import { colourAt, playerOf } from '../../support/drawing.ts';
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

  /** What a layer shows after so many ticks of this. */
  function frameAfter(ticks, tick) {
    let layer;
    const player = playerOf({
      tick: () => tick((layer ??= p.createGraphics(100, 100).noStroke())),
      draw: (g) => g.background('blue').image(layer, 0, 0),
    });
    player.wait((ticks * 1000) / 60);
    return player.frame();
  }

  for (const [how, fade, faded] of [
    ['a background', (layer) => layer.background(0, 40), [0, 0, 0, 255]],
    ['a rectangle', (layer) => layer.fill(0, 40).rect(0, 0, 100, 100), [0, 0, 0, 255]],
    [
      'an eraser',
      (layer) => [layer.erase(40), layer.rect(0, 0, 100, 100), layer.noErase()],
      [0, 0, 255, 255],
    ],
  ]) {
    it(`keeps of a trail only what ${String(how)} has not yet faded away`, () => {
      const frame = frameAfter(300, (layer) => {
        fade(layer);
        layer.fill('red').rect(p.frameCount - 210, 0, 1, 9);
      });
      expect(Object.values(frame.images)[0].marks).to.have.length.below(80);
      const pixels = pixelsOf(frame);
      expect(colourAt(pixels, 90, 5)).to.deep.equal([255, 0, 0, 255]);
      expect(colourAt(pixels, 86, 5)[0]).to.be.closeTo(255 * (1 - 40 / 255) ** 4, 3);
      expect(colourAt(pixels, 10, 5)).to.deep.equal(faded);
    });
  }

  it('keeps what lies under washes that add light', () => {
    const frame = frameAfter(100, (layer) => {
      if (p.frameCount === 1) layer.background('red').blendMode(p.ADD);
      layer.background(0, 200);
    });
    expect(colourAt(pixelsOf(frame), 5, 5)).to.deep.equal([255, 0, 0, 255]);
  });

  it('is drawn in the order of the calls, with the values that they had', () => {
    let seen;
    const frame = frameAfter(1, (layer) => {
      const colour = p.color(255, 0, 0);
      layer.fill(colour).rect(0, 0, 50, 9);
      colour.setGreen(255);
      layer.colorMode(p.HSB).fill(120, 100, 100).rect(10, 0, 40, 9);
      seen = layer.get(15, 5);
      const pen = layer.drawingContext;
      layer.fill('white').rect(20, 0, 30, 9);
      pen.clearRect(30, 0, 20, 9);
    });
    expect(seen).to.deep.equal([0, 255, 0, 255]);
    const colours = [5, 15, 25, 35].map((x) => colourAt(pixelsOf(frame), x, 5).join());
    expect(colours).to.deep.equal(['255,0,0,255', '0,255,0,255', '255,255,255,255', '0,0,255,255']);
  });

  it("doesn't count its ticks' shapes among those of the frame that shows it", () => {
    const frame = frameAfter(600, (layer) => {
      layer.background(0);
      for (let x = 0; x < 100; x++) layer.rect(x, 0, 1, 9);
    });
    expect(colourAt(pixelsOf(frame), 5, 5)).to.deep.equal([255, 255, 255, 255]);
  });
});
