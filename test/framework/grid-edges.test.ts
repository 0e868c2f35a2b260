import { expect } from 'chai';
import { Grid } from '#framework';

describe("a grid's edges", () => {
  it('hold nothing beyond them, nor between two cells', () => {
    const grid = new Grid(4, 3);
    for (let at = 0; at < 12; at++) grid.set({ row: Math.floor(at / 4), column: at % 4 }, at);
    const outside = [
      { row: -0.5, column: 3 },
      { row: 0.5, column: 0 },
      { row: 1, column: 1.5 },
      { row: NaN, column: 0 },
      { row: -1, column: 3 },
      { row: 3, column: 0 },
      { row: 1, column: -1 },
      { row: 1, column: 4 },
    ];
    expect(outside.filter((place) => grid.get(place) !== undefined)).to.deep.equal([]);
    expect(outside.filter((place) => grid.contains(place) || grid.isFree(place))).to.deep.equal([]);
    for (const place of outside) expect(() => grid.set(place, 0)).to.throw(RangeError);
    expect(grid.get({ row: 2, column: 3 })).to.equal(11);
  });
});
