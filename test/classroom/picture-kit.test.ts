import { expect } from 'chai';
import fc from 'fast-check';
import {
  boxAround,
  Difference,
  expectDifferentFrames,
  expectSameFrames,
  numbersIn,
  PictureError,
} from '#rubric';
import { pixelsOf } from '../../classroom/grader/rubric/pixels.ts';
import { playerOf } from '../support/drawing.ts';

function frame(draw) {
  return playerOf({
    size: { width: 200, height: 200 },
    draw(g) {
      g.background(0);
      g.noStroke();
      draw(g);
    },
  }).frame();
}

describe('the picture kit', () => {
  const plain = () => frame(() => {});

  it('misses no pixel that differs, though it paints only a part', () => {
    const PARTS = [
      (g) => g.circle(0, 0, 30),
      (g) => g.strokeWeight(9).stroke('red').triangle(-4, 0, 4, 0, 0, 22),
      (g) => g.strokeWeight(12).stroke('lime').strokeCap(g.PROJECT).line(0, 0, 9, 9),
      (g) => g.textSize(40).textAlign(g.RIGHT, g.TOP).text('Wj🍒', 0, 0),
      (g) => g.bezier(0, 0, 60, -40, -60, -40, 10, 0),
      (g) => g.arc(0, 0, 50, 20, 0, 4, g.PIE),
      (g) => {
        Object.assign(g.drawingContext, { shadowColor: 'cyan', shadowOffsetX: 50, shadowBlur: 8 });
        g.square(0, 0, 12);
      },
      (g) => [g.blendMode(g.DIFFERENCE), g.square(0, 0, 60)],
    ];
    const part = fc.tuple(fc.nat(PARTS.length - 1), fc.nat(200), fc.nat(200), fc.nat(6));
    const drawn = (parts) =>
      frame((g) => {
        for (const [kind, x, y, turn] of parts) {
          g.push();
          g.translate(x, y)
            .rotate(turn)
            .fill(250, 40 * turn, x);
          PARTS[kind](g);
          g.pop();
        }
      });
    const lists = fc
      .array(part, { minLength: 1, maxLength: 5 })
      .chain((all) => fc.tuple(fc.constant(all), fc.shuffledSubarray(all)));
    fc.assert(
      fc.property(lists, (twins) => {
        const [a, b] = twins.map(drawn);
        const [first, second] = [pixelsOf(a).data, pixelsOf(b).data];
        const difference = new Difference(a, b);
        for (let at = 0; at < first.length; at += 4) {
          const gaps = [0, 1, 2].map((channel) =>
            Math.abs(first[at + channel] - second[at + channel]),
          );
          const seen = 255 * difference.at({ x: (at / 4) % 200, y: Math.floor(at / 800) });
          // Skia smooths an edge a little differently where the part cuts through it.
          if (Math.abs(Math.max(...gaps) - seen) > 64) return false;
        }
        return true;
      }),
      { numRuns: 60, seed: 1 },
    );
  });

  it('finds each place where twins differ, the heaviest first', () => {
    const spotted = frame((g) => {
      g.fill('white');
      g.rect(20, 30, 20, 20);
      g.circle(150, 120, 40);
    });
    const difference = new Difference(spotted, plain());
    const centres = difference.patches().map(({ centre }) => [centre.x, centre.y].map(Math.round));
    expect(centres).to.deep.equal([
      [150, 120],
      [30, 40],
    ]);
    expect(difference.within(boxAround({ x: 30, y: 40 }, 30)).area).to.equal(400);
    expect(difference.at({ x: 100, y: 100 })).to.equal(0);
  });

  it('goes by what can be seen, and shows the frames when it fails', () => {
    const covered = (opacity) =>
      frame((g) => {
        g.fill('red');
        g.circle(100, 100, 40);
        g.fill(0, opacity);
        g.circle(100, 100, 60);
      });
    expectSameFrames(covered(255), plain(), 'Hidden');
    expect(() => expectDifferentFrames(covered(255), plain(), 'Shown')).to.throw(PictureError);
    expect(() => expectSameFrames(covered(200), plain(), 'Hidden'))
      .to.throw(PictureError)
      .that.satisfies((error) => error.pictures().length === 2)
      .and.has.property('actual', 'a difference around x 100, y 100');
  });

  it('reads numbers as a person does', () => {
    expect(numbersIn('000pts')).to.deep.equal([0]);
    expect(numbersIn('Round 2/5, score 1,200.')).to.deep.equal([2, 5, 1200]);
    expect(numbersIn('7.0 of 3,4')).to.deep.equal([7, 3, 4]);
  });
});
