import { join } from 'node:path';
import { expect } from 'chai';
import fc from 'fast-check';
import { p } from '#framework';
import { HeadlessServices, useAssets, wordsIn } from '#headless';
import { GAME_GLOBALS } from '../../framework/machinery/p5/globals.ts';
import { packed, unpacked } from '../../classroom/grader/pages/page-data.ts';
import { pixelsOf } from '../../classroom/grader/rubric/pixels.ts';
import { run } from '../support/arcade.ts';
import { marksOf, playerOf } from '../support/drawing.ts';
import { edited, gradeFiles, lostLines } from '../support/grading.ts';
import { imageFile, p5Project, sandboxed, soundFile } from '../support/p5-lab.ts';

const colourAt = ({ width, data }, x, y) =>
  Array.from(data.subarray(4 * (y * width + x), 4 * (y * width + x + 1)));

/** A game in the sandbox, with these members. */
async function inSandbox(members, before = '', more = {}) {
  const source = `import p5 from 'p5'; import { p } from '#framework';
    export function createGame(services) {
      ${before};
      return { size: { width: 400, height: 400 }, snapshot() {}, ${members} };
    }`;
  return (await sandboxed(p5Project(source, more)))();
}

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

describe('p5 in the sandbox', () => {
  it('has every method of the console', async () => {
    const names = Object.keys(console).filter((name) => /^(?!context|createTask)[a-z]/.test(name));
    const game = await inSandbox(
      `snapshot: () => ${JSON.stringify(names)}.filter((name) => !console[name])`,
    );
    expect(game.ask('snapshot')).to.deep.equal([]);
  });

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

  const context = 'g.drawingContext';
  for (const [what, code, message] of [
    ['a huge canvas', 'this.size.width = 1e9', /up to 4096 pixels/],
    [
      'a canvas that is made huge from behind',
      `${context}.canvas.width = 1e6`,
      /up to 4096 pixels/,
    ],
    ['a huge copy of the canvas', 'g.get(0, 0, 1e5, 1e5)', /up to 4096 pixels/],
    [
      'a hail of backgrounds',
      'for (let n = 0; n < 9000; n++) g.background(n % 255, 9)',
      /seconds to paint/,
    ],
    [
      'tiny dashes',
      `${context}.setLineDash([0.001, 0.001]); g.line(0, 0, 1e6, 1e6)`,
      /seconds to paint/,
    ],
    [
      'a blur on everything',
      `${context}.filter = 'blur(99px)'; for (let n = 0; n < 999; n++) g.point(n % 99, 9)`,
      /seconds to paint/,
    ],
    [
      'thin lines that are scaled to fill the canvas',
      'g.scale(900); for (let n = 0; n < 5000; n++) g.line(0, 0, 1, 1)',
      /seconds to paint/,
    ],
    [
      'shadows that are cast from off the canvas',
      `Object.assign(${context}, { shadowColor: 'red', shadowBlur: 9, shadowOffsetX: 999 });
      for (let n = 0; n < 999; n++) g.rect(-999, 0, 400, 400)`,
      /seconds to paint/,
    ],
    [
      'dots whose blend changes the whole canvas',
      `${context}.globalCompositeOperation = 'source-in';
      for (let n = 0; n < 999; n++) g.rect(n % 99, 9, 1, 1)`,
      /seconds to paint/,
    ],
    ['endless reading of pixels', 'for (;;) g.background(0).get(1, 1)', /million steps/],
  ]) {
    it(`refuses ${what}`, async () => {
      const game = await inSandbox(`draw(g) { ${code} }`);
      expect(() => [game.frame(), game.frame()]).to.throw(message);
    });
  }

  it('paints whatever values reach the canvas', () => {
    const value = fc.oneof(
      fc.integer({ min: -50, max: 150 }),
      fc.constantFrom(
        0,
        NaN,
        Infinity,
        1e7,
        -1e7,
        1e300,
        1e-300,
        '9',
        'red',
        'rgb(',
        '',
        null,
        undefined,
        [3, 4],
      ),
    );
    const name = fc.constantFrom(
      ...`moveTo lineTo arc arcTo ellipse rect roundRect bezierCurveTo closePath beginPath fill stroke
      fill stroke clip scale rotate transform fillRect strokeRect clearRect fillText strokeText
      setLineDash fillStyle strokeStyle lineWidth shadowBlur shadowColor globalAlpha font filter
      miterLimit createLinearGradient createRadialGradient createConicGradient drawImage`.split(
        /\s+/,
      ),
    );
    const calls = fc.array(fc.tuple(name, fc.array(value, { minLength: 8, maxLength: 8 })), {
      minLength: 20,
      maxLength: 40,
    });
    fc.assert(
      fc.property(calls, (chosen) => {
        const draw = ({ drawingContext: pen }) => {
          for (const [member, values] of chosen) {
            try {
              if (typeof pen[member] !== 'function') pen[member] = values[0];
              else if (member === 'drawImage') pen.drawImage(pen.canvas, ...values);
              else if (!member.startsWith('create')) pen[member](...values);
              else {
                (pen.fillStyle = pen[member](
                  ...values.slice(0, { L: 4, R: 6, C: 3 }[member[6]]),
                )).addColorStop(0, values[7]);
              }
            } catch {
              // A browser throws for these too.
            }
          }
        };
        try {
          expect(pixelsOf(playerOf({ draw }).frame()).data).to.have.length(40_000);
        } catch (error) {
          expect(String(error)).to.match(/^Refusal: /);
        }
      }),
      { numRuns: 100 },
    );
  });

  it("never shows one submission's image for another's of the same name", async () => {
    const corners = [];
    for (const type of ['image/png', 'image/jpeg']) {
      const more = { 'assets/tile.png': imageFile(16, type) };
      const game = await inSandbox("draw: (g) => g.image(g.loadImage('tile.png'), 0, 0)", '', more);
      corners.push(colourAt(pixelsOf(game.frame()), 14, 14)[3]);
    }
    expect(corners).to.deep.equal([0, 255]);
  });

  it('refuses too many assets', async () => {
    const many = Array.from({ length: 200 }, (_, at) => [`assets/${at}.wav`, soundFile()]);
    const error = await inSandbox('', "p.loadSound('1.wav')", Object.fromEntries(many)).catch(
      (thrown) => thrown,
    );
    expect(error.message).to.contain('up to 200 images and sounds').and.contain('has 205');
  });
});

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

describe("a page's data", () => {
  it('holds a repeated image once, and comes back as it was', () => {
    const image = 'data:image/png;base64,AAAA';
    const data = { a: [image, 'data:#0', { image }], b: 'data:##', 1: 'data:#0', image };
    expect(packed(data).split('AAAA')).to.have.length(2);
    expect(unpacked(packed(data))).to.deep.equal(data);
  });
});
