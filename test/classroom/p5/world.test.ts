import { join } from 'node:path';
import { expect } from 'chai';
import fc from 'fast-check';
import { p } from '#framework';
import { HeadlessServices, useAssets, wordsIn } from '#headless';
import { GAME_GLOBALS } from '../../../framework/machinery/p5/globals.ts';
import { pixelsOf } from '../../../classroom/grader/rubric/pixels.ts';
import { run } from '../../support/arcade.ts';
import { colourAt, marksOf, playerOf } from '../../support/drawing.ts';
import { p5Project } from '../../support/p5-lab.ts';

describe("a game's p5", () => {
  it('gives logic the same random numbers however often the game is drawn, and others for another seed', () => {
    function numbers(seed, draws) {
      const services = new HeadlessServices(seed);
      const roll = () => [
        p.random(),
        Math.random(),
        services.random.next(),
        p.randomGaussian(),
        p.noise(1.5),
      ];
      const rolled = [];
      const draw = (g) => [roll(), g.randomSeed(9), g.noiseSeed(9), g.noiseDetail(1), roll()];
      const player = playerOf({ tick: () => rolled.push(roll()), draw }, services);
      for (let step = 0; step < 3; step++) {
        for (let count = 0; count < draws; count++) player.frame();
        player.wait(1);
      }
      return rolled;
    }
    expect(numbers(1, 3)).to.deep.equal(numbers(1, 0));
    numbers(2, 0)[0].forEach((value, at) => expect(value).not.to.equal(numbers(1, 0)[0][at]));
  });

  it('draws the same until a tick passes, even at random', () => {
    const player = playerOf({ draw: (g) => g.circle(g.random(99), Math.random() * 99, 9) });
    const first = player.frame();
    expect(player.frame()).to.deep.equal(first);
    player.wait(1);
    expect(player.frame()).not.to.deep.equal(first);
  });

  it("follows the game's keys and mouse, and counts a quick tap for one tick", () => {
    const seen = [];
    const player = playerOf({
      tick: () =>
        seen.push(
          [p.keyIsDown(p.LEFT_ARROW), p.keyIsDown(65), p.keyIsDown('KeyA'), p.key, p.keyCode]
            .concat(p.mouseIsPressed, p.mouseX, p.mouseY, p.pmouseX)
            .join(' '),
        ),
    });
    player.hold('ArrowLeft');
    player.wait(1);
    player.press('KeyA');
    player.click({ x: 7, y: 8 });
    player.wait(30);
    expect(seen).to.deep.equal([
      'true false false ArrowLeft 37 false 0 0 0',
      'true true true a 65 true 7 8 0',
      'true false false a 65 false 7 8 7',
    ]);
  });

  it('starts each frame with the styles that were set outside draw, whatever the last one left', () => {
    const player = playerOf({
      handle: () => p.rectMode(p.CENTER).fill('red'),
      draw(g) {
        g.square(20, 20, 10 * g.cos(g.TWO_PI))
          .fill(100, 100, 100)
          .circle(50, 50, 9);
        g.colorMode(g.RGB, 100).angleMode(g.DEGREES);
        g.pop();
        g.drawingContext.restore();
        g.push();
        g.drawingContext.save();
        g.translate(30, 0).rectMode(g.CORNER).erase();
      },
    });
    player.press('KeyA');
    const { warn } = console;
    console.warn = () => {};
    const frames = [player.frame(), player.frame()];
    console.warn = warn;
    expect(frames[0].marks[0]).to.deep.include({
      values: [15, 15, 10, 10],
      fill: 'rgba(255,0,0,1)',
    });
    expect(frames[1]).to.deep.equal(frames[0]);
  });

  it("shows a sprite's shapes as marks, and reads the words on a layer or under a filter", () => {
    const sprite = {
      bounds: { x: -5, y: -5, width: 10, height: 10 },
      draw: (g) => g.circle(0, 0, 8),
    };
    expect(marksOf((g) => g.stamp(sprite, 20, 30))[0]).to.deep.include({
      shape: 'ellipse',
      matrix: [1, 0, 0, 1, 20, 30],
    });
    const draw = (g) => {
      g.text('under', 9, 50).filter(g.GRAY);
      g.image(g.createGraphics(50, 50).text('layer', 9, 20), 0, 0);
    };
    expect(wordsIn(playerOf({ draw }).frame())).to.have.members(['under', 'layer']);
  });

  it('gives an effect to a whole text at once, and not letter by letter', () => {
    function inkWith(blend) {
      const draw = (g) => {
        g.drawingContext.globalCompositeOperation = blend;
        g.textSize(20).text('WWWW', 5, 50);
      };
      const { data } = pixelsOf(playerOf({ draw }).frame());
      return data.reduce((sum, value, at) => sum + (at % 4 === 3 ? value : 0), 0);
    }
    const plain = inkWith('source-over');
    expect(plain).to.be.above(0);
    expect(inkWith('copy')).to.be.closeTo(plain, plain / 10);
  });

  it("formats numbers as a browser's en-US does", () => {
    const options = fc.record(
      {
        style: fc.constantFrom('decimal', 'percent'),
        useGrouping: fc.boolean(),
        minimumIntegerDigits: fc.integer({ min: 1, max: 7 }),
        minimumFractionDigits: fc.integer({ min: 0, max: 2 }),
        maximumFractionDigits: fc.integer({ min: 2, max: 4 }),
      },
      { requiredKeys: [] },
    );
    const value = fc.oneof(
      fc.integer().map((n) => n / 1000),
      fc.constantFrom(0, NaN, Infinity, 1.005),
    );
    fc.assert(
      fc.property(value, options, (number, chosen) => {
        const ours = new GAME_GLOBALS.Intl.NumberFormat('en-US', chosen).format(number);
        expect(ours).to.equal(number.toLocaleString('en-US', chosen));
      }),
    );
  });

  it("lets a test import a game that imports 'p5'", async () => {
    const script = `import '#headless'; import p5 from 'p5'; console.log(new p5.Vector(3, 4).mag());`;
    const args = ['--import=tsx', '--input-type=module', '--eval', script];
    expect(await run(process.execPath, args)).to.include({ stdout: '5\n', stderr: '' });
  });

  it("gives a test the lab's images and sounds", () => {
    useAssets(join(p5Project(''), 'labs/probe'));
    const services = new HeadlessServices(1);
    const player = playerOf(
      {
        handle: () => p.loadSound('Beep.WAV').play(),
        draw: (g) => g.image(g.loadImage('tile.png'), 0, 0),
      },
      services,
    );
    player.hold('KeyA');
    expect(services.played[0][0]).to.include({ file: 'assets/beep.wav' });
    expect(colourAt(pixelsOf(player.frame()), 12, 2)).to.deep.equal([0, 255, 0, 255]);
  });
});
