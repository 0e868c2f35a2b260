import { expect } from 'chai';
import {
  boxAround,
  Difference,
  expectDifferentFrames,
  expectSameFrames,
  numbersIn,
  PictureError,
} from '#rubric';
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
