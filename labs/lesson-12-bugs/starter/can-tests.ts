import type { TestTools } from '../contract.ts';

// Write your tests in this file. can.test.ts only hands them to mocha.
// The tools are handed in, so that the same tests can run on your can and on ours.
export function canTests({ it, assert, newCan }: TestTools): void {
  it('holds less after a pour', () => {
    const can = newCan();
    can.pour();
    assert.equal(can.left(), 2);
  });
}
