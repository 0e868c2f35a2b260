import type { TestTools } from '../contract.ts';

// The tools are handed in, so that the same tests can run on your can and on ours.
export function canTests({ it, assert, newCan }: TestTools): void {
  it('holds less after a pour', () => {
    const can = newCan();
    can.pour();
    assert.equal(can.left(), 2);
  });
}
