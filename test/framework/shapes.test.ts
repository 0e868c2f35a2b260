import { expect } from 'chai';
import { Circle, Rectangle, ShapeContainer, Square } from '#framework';
import { marksOf } from '../support/drawing.ts';

describe('shapes', () => {
  it('know what they contain, also after a move', () => {
    const circle = new Circle({ x: 0, y: 0 }, 5);
    expect([circle.contains({ x: 3, y: 4 }), circle.contains({ x: 4, y: 4 })]).to.deep.equal([
      true,
      false,
    ]);
    const square = new Square({ x: 0, y: 0 }, 10);
    square.moveBy(5, 5);
    expect([4, 5, 14, 15].map((x) => square.contains({ x, y: 5 }))).to.deep.equal([
      false,
      true,
      true,
      false,
    ]);
  });

  it('lie in a container in the order of adding, and only selected ones are removed', () => {
    const low = new Rectangle({ x: 0, y: 0 }, { width: 9, height: 4 }, 'red');
    const high = Object.assign(new Circle({ x: 2, y: 2 }, 2, 'blue'), {
      selected: true,
      select() {},
    });
    const pile = new ShapeContainer();
    pile.add(low);
    pile.add(high);
    expect(pile.shapeAt({ x: 2, y: 2 })).to.equal(high);
    expect(marksOf((g) => pile.draw(g))).to.deep.equal([
      { shape: 'rect', values: [0, 0, 9, 4], fill: 'rgba(255,0,0,1)' },
      { shape: 'ellipse', values: [2, 2, 4, 4], fill: 'rgba(0,0,255,1)' },
    ]);
    expect(pile.removeSelected()).to.deep.equal([high]);
    expect([...pile]).to.deep.equal([low]);
  });
});
