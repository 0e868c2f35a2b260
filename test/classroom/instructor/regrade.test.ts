import { existsSync, rmSync } from 'node:fs';
import { expect } from 'chai';
import { arcade } from '../../support/arcade.ts';
import { BROKEN, GOOD, HALF, sums, toyCourse } from '../../support/toy-course.ts';
import { under } from '../../support/zips.ts';

const RUBRIC = 'labs/sums/rubric/sums.rubric.ts';
const CLASS = {
  ...under('class/ann/', GOOD),
  ...under('class/bo/', HALF),
  ...under('class/cy/', BROKEN),
};
const scoresOf = ({ submissions }) => submissions.map(({ score }) => score);

describe('grading a class again', () => {
  it('regrades only what changed, and says whose score moved', async () => {
    const course = toyCourse(CLASS);
    await course.grade();
    rmSync(course.path('out/reports/bo.html'));
    expect((await course.grade()).stdout).to.include('Graded again: 0 of 3. No score moved.');
    expect(existsSync(course.path('out/reports/bo.html'))).to.equal(true);

    course.write(under('class/cy/', HALF));
    expect((await course.grade()).stdout).to.include(
      'Graded again: 1 of 3. Scores that moved:\n  cy: 0 -> 60\n',
    );

    course.write({
      [RUBRIC]: course.read(RUBRIC).replace('100, 200)', '1, 2)').replace('300', '3'),
    });
    expect((await course.grade()).stdout).to.match(
      /3 of 3.*\n {2}bo: 60 -> 100\n {2}cy: 60 -> 100\n/,
    );

    const reseeded = await course.grade('class', { args: ['--seed', '2'] });
    expect(reseeded.stdout).to.include('Graded again: 3 of 3. No score moved.');
  });

  it('keeps an override and its reason, and marks it once the code has changed', async () => {
    const course = toyCourse(CLASS);
    await course.grade();
    const overrides = `${course.read('out/overrides.csv')}bo,large,40,Works by hand\nbo,adjustment,-2.5,Unlisted bug\nann,adjustment,5,Approved extension\ncy,adjustment,0,Checked\n`;
    course.write({ 'out/overrides.csv': overrides });
    const first = await course.grade();
    expect(scoresOf(first)).to.deep.equal([105, 97.5, 0]);
    expect([first.by.bo.tier, first.by.cy.holds]).to.deep.equal(['A', []]);
    expect(first.stdout).to.include('Graded again: 0 of 3');

    course.write({ ...under('class/bo/', sums('(b + a) % 10')), ...under('class/ann/', BROKEN) });
    const { by } = await course.grade();
    expect(by.bo.overrides[0]).to.deep.equal({
      line: 'large',
      points: 40,
      reason: 'Works by hand',
      stale: true,
    });
    expect([by.bo.score, by.cy.overrides[0].stale]).to.deep.equal([60, false]);
    expect(by.ann.holds, 'a hold that came after the override, and the override').to.have.length(2);
    expect(course.read('out/reports/bo.html')).not.to.include('Works by hand');
    expect(course.read('out/overrides.csv')).to.equal(overrides);

    const before = course.read('out/results.json');
    course.write({ 'out/overrides.csv': `${overrides}nobody,small,1,Typo\n` });
    const { status, stderr } = await course.arcade('grade', 'sums', 'class', '--out', 'out');
    expect([status, course.read('out/results.json')]).to.deep.equal([2, before]);
    expect(stderr).to.match(/overrides\.csv, row 6: No student has the id "nobody"/);
  });

  it('goes on with the others when a thread dies', async () => {
    const course = toyCourse({ ...under('class/al/', sums('-1')), ...CLASS }, arcade);
    const fatal = "it('ends', () => void (solution().add(1, 2) === -1 && process.exit())); tier(";
    course.write({ [RUBRIC]: course.read(RUBRIC).replace('tier(', fatal) });
    const run = await course.grade('class', { args: ['--jobs', '1'] });
    expect(scoresOf(run)).to.deep.equal([null, 100, 60, 0]);
  });

  it('keeps earlier grades when the rubric breaks, and never gives 0 for that', async () => {
    const course = toyCourse(CLASS);
    await course.grade();
    const [rubric, results] = [course.read(RUBRIC), course.read('out/results.json')];

    course.write({ [RUBRIC]: `${rubric} }` });
    const { status, stderr } = await course.arcade('grade', 'sums', 'class', '--out', 'out');
    expect([status, course.read('out/results.json')]).to.deep.equal([2, results]);
    expect(stderr).to.match(/rubric .* is broken/);

    course.write({ [RUBRIC]: rubric.replace('solution()', 'slip()'), ...under('class/di/', GOOD) });
    const broken = await course.grade();
    expect(scoresOf(broken)).to.deep.equal([100, 60, 0, null]);
    expect(broken.by.di.status).to.equal('error');
    expect(broken.by.ann.holds.join()).to.match(/earlier run's grade.*slip is not defined/);

    course.write({ [RUBRIC]: rubric });
    const mended = await course.grade();
    expect(scoresOf(mended)).to.deep.equal([100, 60, 0, 100]);
    expect(mended.by.ann.holds).to.deep.equal([]);
  });
});
