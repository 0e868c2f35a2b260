import { expect } from 'chai';
import fc from 'fast-check';
import { pixelsOf } from '../../../classroom/grader/rubric/pixels.ts';
import { colourAt, playerOf } from '../../support/drawing.ts';
import { imageFile, inSandbox, soundFile } from '../../support/p5-lab.ts';

describe('p5 in the sandbox', () => {
  it('has every method of the console', async () => {
    const names = Object.keys(console).filter((name) => /^(?!context|createTask)[a-z]/.test(name));
    const game = await inSandbox(
      `snapshot: () => ${JSON.stringify(names)}.filter((name) => !console[name])`,
    );
    expect(game.ask('snapshot')).to.deep.equal([]);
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
          expect(String(error)).to.match(/^Limit: /);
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
