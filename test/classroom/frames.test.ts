import { expect } from 'chai';
import { marksOf } from '../support/drawing.ts';

const isSeen = (cover) =>
  marksOf((g) => (g.circle(50, 50, 10), cover(g))).some(({ shape }) => shape === 'ellipse');

describe('a recorded frame', () => {
  it('gives each mark the style and transform in force, and forgets styles that paint nothing', () => {
    expect(
      marksOf((g) => {
        g.fill('green');
        g.push();
        g.translate(10, 20);
        g.scale(2);
        g.rectMode(g.CENTER);
        g.fill(1, 2, 3);
        g.noStroke();
        g.square(5, 5, 4);
        g.pop();
        g.line(0, 0, 9, 9);
      }),
    ).to.deep.equal([
      { shape: 'rect', values: [3, 3, 4, 4], fill: 'rgba(1,2,3,1)', matrix: [2, 0, 0, 2, 10, 20] },
      { shape: 'path', values: [0, 0, 9, 9], stroke: '#000000', weight: 1 },
    ]);
  });

  it('drops what an opaque background or rectangle covers', () => {
    expect(isSeen((g) => g.background(0))).to.equal(false);
    expect(isSeen((g) => (g.fill('#123'), g.rect(0, 0, 100, 100)))).to.equal(false);
    expect(isSeen((g) => (g.translate(40, 40), g.rect(0, 0, 20, 20, 4)))).to.equal(false);
  });

  it('keeps what shows through, or past the edge', () => {
    for (const colour of [
      [0, 200],
      [0, 0, 0, 254],
      ['#000000fe'],
      ['#0008'],
      ['rgba(0, 0, 0, 0.9)'],
    ]) {
      expect(
        isSeen((g) => g.background(...colour)),
        String(colour),
      ).to.equal(true);
    }
    expect(isSeen((g) => (g.noFill(), g.rect(0, 0, 100, 100)))).to.equal(true);
    expect(isSeen((g) => g.rect(0, 0, 50, 100))).to.equal(true);
  });

  it('drops what is invisible, off the canvas or at no place', () => {
    expect(
      marksOf((g) => {
        g.circle(-50, 50, 10);
        g.circle(NaN, 50, 10);
        g.text(' ', 9, 9);
        g.noStroke();
        g.fill(0, 0);
        g.circle(50, 50, 10);
      }),
    ).to.deep.equal([]);
  });
});
