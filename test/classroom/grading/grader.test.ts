import { expect } from 'chai';
import { edited, gradeFiles, graderFor } from '../../support/grading.ts';
import { gradeCode, graderWith } from '../../support/toy-rubric.ts';

const SOLUTION = `
  class Counter { count = 0; add(n = 1) { this.count += n; return this; } take(other) { return this.count + other.count; } }
  export const counter = () => new Counter();
  export const sorted = ({ items }) => ({ items: items.toSorted() });
  export const spin = () => { for (;;) {} };`;

async function gradeWith(rubric) {
  return gradeCode(await graderWith(rubric), SOLUTION);
}

describe('Grader', () => {
  it('calls any export, with plain values and with handles of objects', async () => {
    const grade = await gradeWith(`line('a', 7, 'A', () => it('works', () => {
      const { counter, sorted } = solution();
      const [a, b] = [counter(), counter()];
      expect(a.add(2).add(undefined) === a).to.equal(true);
      expect([a.count, b.count, b.take(a)]).to.deep.equal([3, 0, 3]);
      expect(sorted({ items: ['b', 'a'] })).to.deep.equal({ items: ['a', 'b'] });
    }));`);
    expect(grade, JSON.stringify(grade)).to.include({ status: 'graded', score: 7 });
  });

  it('gives a line all of its points or none, with expected, actual and the calls made', async () => {
    const { score, lines } = await gradeWith(`line('a', 7, 'A', () => {
      it('passes', () => expect(solution().counter().count).to.equal(0));
      it('fails', () => expect(solution().sorted({ items: [2, 1] }).items[0], 'The first').to.equal(2));
      it('is too low', () => expect(1, 'The count').to.be.at.least(3));
    });`);
    expect(score).to.equal(0);
    expect(lines[0].failures[0]).to.deep.include({
      test: 'fails',
      message: 'The first',
      expected: '2',
      actual: '1',
      calls: ['sorted({"items":[2,1]}) returned {"items":[1,2]}'],
    });
    expect(lines[0].failures[1]).to.include({ expected: 'at least 3', actual: '1' });
  });

  it('reads code as Windows editors save it', async () => {
    const grader = await graderWith(
      `line('a', 7, 'A', () => it('works', () => expect(solution().counter()).to.equal('é')));`,
    );
    for (const encoding of ['utf8', 'utf16le']) {
      const code = Buffer.from(`\uFEFFexport const counter = () => 'é';\r\n`, encoding);
      const files = new Map([[`${grader.lab.id}/src/index.ts`, code]]);
      expect(await grader.grade(files, { seed: 1 }), encoding).to.include({ score: 7 });
    }
  });

  it('never takes an endless loop for the exception that a test expects', async () => {
    const { lines } = await gradeWith(
      `line('a', 1, 'A', () => it('throws', () => expect(() => solution().spin()).to.throw()));`,
    );
    expect(lines[0].failures[0].kind).to.equal('steps');
  });

  it('spends one budget a line on an endless loop, and goes on to the next line', async () => {
    const { lines } = await gradeWith(`
      line('a', 1, 'A', () => ['x', 'y'].forEach((name) => it(name, () => solution().spin())));
      line('b', 2, 'B', () => it('works', () => expect(solution().counter().count).to.equal(0)));`);
    expect(lines.map(({ earned, failures }) => [earned, failures.length])).to.deep.equal([
      [0, 1],
      [2, 0],
    ]);
  });

  it("gives no score, and never 0, for the rubric's own fault", async () => {
    for (const test of ['() => undefined.x', 'async () => {}', 'function () { this.skip(); }']) {
      const grade = await gradeWith(`line('a', 1, 'A', () => it('breaks', ${test}));`);
      expect(grade, test).to.include({ status: 'error', score: null });
    }
  });

  it('refuses a rubric that could give points for nothing', async () => {
    for (const [rubric, cause] of [
      [`line('a', 1, 'A', () => {});`, /has no tests/],
      [`line('a', 1, 'A', () => it.skip('x', () => {}));`, /is skipped/],
      [`it('x', () => {});`, /in no line/],
      [
        `for (const n of [1, 2]) line('a', n, 'A', () => it('x', () => {}));`,
        /Two lines have the id "a"/,
      ],
    ]) {
      expect(await graderWith(rubric).catch((error) => error.message)).to.match(cause);
    }
  });

  it('gives the highest tier that passes with all below it, whatever the lines with no tier do', async () => {
    const files = edited('dr-mario-basic', [
      ['bottle/bottle.ts', '!this.isFree(position)', '$& && position.column === 3'],
      [
        'bottle/piece-iterator.ts',
        'hasNext(): boolean {',
        '*[Symbol.iterator]() { while (this.hasNext()) yield this.advance(); } $&',
      ],
    ]);
    expect(await gradeFiles('dr-mario-basic', files)).to.include({
      tier: 'B-',
      score: 100 - 5 - 2 - 20,
    });
  });

  it('replays a failed test up to its failure, with the keys that it pressed', async () => {
    const files = edited('dr-mario-basic', [
      ['pill/joystick.ts', 'pill.move(RIGHT)', 'pill.move(LEFT)'],
    ]);
    const { lines } = await gradeFiles('dr-mario-basic', files, { only: ['steer'] });
    const { moments, marks } = await (
      await graderFor('dr-mario-basic')
    ).replay(lines[0].failures[0], 10);
    // The test goes to the left wall, and fails at its first press to the right. Each takes two ticks.
    const inputs = moments.flatMap(({ input }) => input ?? []);
    expect(inputs).to.deep.equal(['start', ...Array(5).fill('←'), '→']);
    expect(moments.at(-1).ms).to.equal(200);
    expect(moments[0].marks.map((place) => marks[place].text?.words)).to.include(
      'Press Enter to start',
    );
    expect(moments.at(-1).marks).not.to.deep.equal(moments[1].marks);
  });
});
