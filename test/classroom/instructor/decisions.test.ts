import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'chai';
import { unzipSync } from 'fflate';
import { ROOT } from '../../support/arcade.ts';
import {
  BROKEN,
  canvasExport,
  DOUBTFUL,
  GOOD,
  HALF,
  sums,
  toyCourse,
} from '../../support/toy-course.ts';
import { under } from '../../support/zips.ts';

const RUBRIC = 'labs/sums/rubric/sums.rubric.ts';
const classOf = (works) =>
  Object.assign({}, ...Object.entries(works).map(([id, work]) => under(`class/${id}/`, work)));
const blank = (count) =>
  canvasExport(Object.fromEntries(Array.from({ length: count }, (_, n) => [n + 1, ''])));

function courseOf(files) {
  const course = toyCourse({ ...files, 'canvas.csv': blank(9) });
  return {
    ...course,
    run: (path = 'class') => course.grade(path, { args: ['--gradebook', 'canvas.csv'] }),
  };
}

describe("a person's decision", () => {
  it('holds the grade once the work has changed, until it is deleted or edited', async () => {
    const course = courseOf(classOf({ 1: BROKEN, 2: BROKEN, 3: BROKEN, 4: BROKEN, 5: BROKEN }));
    await course.run();
    const rows = [1, 2, 3].flatMap((id) => [`${id},adjustment,85,Seen`, `${id},adjustment,0,Ok`]);
    course.decide(...rows, '4,adjustment,0,Ok', '5,adjustment,0,Ok');
    await course.run();
    expect(course.exported()).to.deep.equal({ 1: '85', 2: '85', 3: '85', 4: '0', 5: '0' });

    course.write(classOf({ 1: GOOD, 2: GOOD, 3: GOOD, 4: GOOD, 5: sums('a -') }));
    const { by } = await course.run();
    expect(course.exported()).to.deep.equal({ 4: '100' });
    expect(by[1].holds).to.deep.equal([
      'The override "adjustment, 85" is not counted. It was written about an earlier submission, whose automatic result was ungradable. This one\'s is 100. Delete that row, or edit it to confirm it.',
    ]);
    await course.run();
    expect(course.exported(), 'a further run confirms nothing').to.deep.equal({ 4: '100' });

    const edited = course
      .read('out/overrides.csv')
      .replace('1,adjustment,85,Seen\n', '')
      .replace('2,adjustment,85', '2,adjustment,-5');
    course.write({ 'out/overrides.csv': edited });
    course.decide('3,release,,A prize', '5,adjustment,0,Ok');
    await course.run();
    expect(course.exported()).to.deep.equal({ 1: '100', 2: '95', 4: '100', 5: '0' });
  });

  it("doesn't bring back a released 0 when the old download is graded after a resubmission", async () => {
    const course = courseOf({ ...classOf({ 1: BROKEN, 2: HALF }), ...under('late/1/', GOOD) });
    await course.run();
    course.decide('1,release,,The 0 stands');
    await course.run('late/1');
    expect(course.exported()).to.deep.equal({ 1: '100', 2: '60' });
    const { by } = await course.run();
    expect(course.exported()).to.deep.equal({ 2: '60' });
    expect(by[1].holds.join()).to.include('a later submission had replaced');
    course.write(classOf({ 1: GOOD }));
    await course.run();
    expect(course.exported()).to.deep.equal({ 1: '100', 2: '60' });
  });

  it('holds the grade once the automatic result that it was about has changed', async () => {
    const course = courseOf(classOf({ 1: HALF, 2: HALF, 3: HALF, 4: HALF }));
    await course.run();
    course.decide(
      '1,adjustment,30,Unfair test',
      '2,large,20,Half',
      '3,small,50,Untidy',
      '4,large,40,Fine',
    );
    await course.run();
    course.write({
      [RUBRIC]: course.read(RUBRIC).replace('100, 200)', '1, 2)').replace('300', '3'),
    });
    const { by } = await course.run();
    expect(course.exported()).to.deep.equal({ 3: '90', 4: '100' });
    expect(by[1].holds.join()).to.include('was 60, and it is now 100');
  });

  it('ends only the holds that it answers', async () => {
    const course = courseOf(
      classOf({ 1: DOUBTFUL, 2: BROKEN, 3: DOUBTFUL, 4: DOUBTFUL, 5: DOUBTFUL }),
    );
    const { by } = await course.run();
    expect(by[1].holds.join()).to.match(/: large\. Read the source, and set .*"release" row/);
    expect(by[1].holds.join()).not.to.match(/game works/i);
    course.decide(
      '1,adjustment,-5,Late',
      '2,adjustment,-5,Late',
      '3,small,60,Fine',
      '4,large,40,Fine',
      '5,adjustment,0,Stands',
    );
    await course.run();
    expect(course.exported()).to.deep.equal({ 4: '100', 5: '60' });
  });

  it('is about nothing if it was written before the work was graded', async () => {
    const course = courseOf(classOf({ 1: GOOD }));
    await course.run();
    course.write(classOf({ 2: BROKEN, 3: DOUBTFUL, 4: GOOD, 5: GOOD }));
    course.decide('2,adjustment,0,Early', '3,large,0,Early', '4,adjustment,85,Shown on paper');
    await course.run();
    await course.run();
    expect(course.exported()).to.deep.equal({ 1: '100', 5: '100' });
  });

  it("never turns the grader's failure into a 0", async () => {
    const course = courseOf(classOf({ 1: GOOD, 2: GOOD }));
    course.write({ [RUBRIC]: course.read(RUBRIC).replace('solution()', 'slip()') });
    await course.run();
    course.decide('1,adjustment,0,Seen', '2,adjustment,0,Seen', '2,adjustment,70,Played it');
    const { by } = await course.run();
    expect([by[1].score, course.exported()]).to.deep.equal([null, { 2: '70' }]);
  });
});

describe('a class folder of release 0.2.0', () => {
  const fixture = unzipSync(readFileSync(join(ROOT, 'test/fixtures/class-0.2.0/class.zip')));
  const before = JSON.parse(Buffer.from(fixture['out/results.json']).toString()).submissions;
  const decisions = (submissions) =>
    submissions.map(({ id, score, overrides }) => [
      id,
      score,
      overrides.map(({ line, points, reason }) => [line, points, reason]),
    ]);
  const RELEASED = { 1: '97.5', 2: '0', 3: '55', 4: '100', 7: '100', 8: '56' };

  it('opens with the same decisions, and holds the one whose work has changed', async () => {
    const course = courseOf(fixture);
    for (const _ of ['upgraded', 'again']) {
      const { submissions, by } = await course.run();
      // The row about 5's earlier work is still listed, and no longer in the score.
      const expected = before.map((each) => (each.id === '5' ? { ...each, score: 100 } : each));
      expect(decisions(submissions)).to.deep.equal(decisions(expected));
      expect(course.exported()).to.deep.equal(RELEASED);
      expect(by[5].holds.join()).to.include('earlier submission');
      const looks = submissions.filter((each) => each.looks.length > 0).map(({ id }) => id);
      expect(looks, 'released by a row about something else').to.deep.equal(['3']);
    }
    expect(course.read('out/overrides.csv')).to.equal(
      Buffer.from(fixture['out/overrides.csv']).toString(),
    );
  });

  it('takes one more student, a new decision, and the grades that it exported as its own', async () => {
    const course = courseOf({ ...fixture, ...under('late/9/', HALF) });
    course.write({ 'canvas.csv': canvasExport({ ...RELEASED, 5: '', 6: '', 9: '' }) });
    course.decide('4,adjustment,-10,Found later');
    const { submissions } = await course.run('late/9');
    expect(submissions).to.have.length(9);
    expect(course.exported()).to.deep.equal({ ...RELEASED, 4: '90', 9: '60' });
    expect(course.read('out/reports/4.html')).to.include('Found later');
  });
});
