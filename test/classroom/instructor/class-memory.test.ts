import { cpSync, existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'chai';
import { unzipSync } from 'fflate';
import { Desk } from '../../../classroom/instructor/desk/desk.ts';
import { ROOT } from '../../support/arcade.ts';
import { canvasExport, GOOD, HALF, sums, toyCourse } from '../../support/toy-course.ts';
import { under, zipOf } from '../../support/zips.ts';

const ONE_JOB = ['--jobs', '1'];
const args = (text = '') => ({ args: [...ONE_JOB, ...text.split(' ').filter(Boolean)] });

describe("what a class's folder remembers", () => {
  it('has its files, column, prefix and seed until they are cleared, and never --replace', async () => {
    const course = toyCourse({
      ...under('class/cs-hw-ann/', GOOD),
      ...under('class/cs-hw-bo/', HALF),
      ...under('class/cs-hw-bo-1/', GOOD),
      ...under('class/cs-hw-ed/', HALF),
      ...under('cs-hw-jo-ann/', sums('0')),
      'book.csv': canvasExport({ 1: '', 2: '', 3: '', 4: '12' }, 'Project (70)'),
      'roster.csv': 'Username,Email Address\nann,login1@x\nbo,login2@x\ncy,login3@x\ned,login4@x',
      'groups.csv': 'group,id\nRed team,ann\nred team,cy\n',
    });
    const exported = () => course.exported(undefined, /^Project/);
    const all = '--gradebook book.csv --roster roster.csv --groups groups.csv --column Project';
    await course.grade('class', args(`${all} --seed 5 --replace`));
    expect(exported()).to.deep.equal({ 1: '100', 3: '100', 4: '60' });

    const { by, stdout } = await course.grade('cs-hw-jo-ann', args());
    expect([by['jo-ann'].score, exported()]).to.deep.equal([0, { 1: '100', 3: '100' }]);
    expect(stdout).to.include('Not on the roster: bo-1; jo-ann.').and.include('"cs-hw-", --seed 5');

    course.remove('class/cs-hw-bo-1');
    await course.grade('class', args('--no-groups'));
    expect(exported()).to.deep.equal({ 1: '100', 2: '60' });
    await course.grade('class', args('--no-gradebook'));
    expect(existsSync(course.path('out/filled-gradebook.csv'))).to.equal(false);
  });

  it("holds what an older download of the same name brings back, a partner's upload too", async () => {
    const monday = { 's_1_91_Lab7.zip': zipOf(HALF), 'pair_2_92_Lab7.zip': zipOf(HALF) };
    const friday = { 's_1_95_Lab7.zip': zipOf(GOOD), 'pair_3_96_Lab7.zip': zipOf(GOOD) };
    const course = toyCourse({
      'book.csv': canvasExport({ 1: '', 2: '', 3: '' }).replace('"S, 1"', 'Student 1'),
      'groups.csv': 'group,id\nPair,2\nPair,3\n',
    });
    const exports = [];
    for (const download of [monday, friday, monday]) {
      course.write({ 'submissions.zip': zipOf(download) });
      await course.grade('submissions.zip', args('--gradebook book.csv --groups groups.csv'));
      exports.push(course.exported());
    }
    expect(exports).to.deep.equal([{ 1: '60', 2: '60', 3: '60' }, { 1: '100' }, {}]);
  });

  it('lets decisions follow a student whose id changes with a roster', async () => {
    const course = toyCourse({
      ...under('class/hw-Ann/', GOOD),
      ...under('class/hw-bo/', HALF),
      'roster.csv': 'username\nann\nbo',
    });
    await course.grade('class', args());
    course.decide('hw-bo,adjustment,5,Neat');
    const { by } = await course.grade('class', args('--roster roster.csv'));
    expect(by).to.have.all.keys('ann', 'bo');
    expect([by.bo.score, by.bo.holds]).to.deep.equal([65, []]);
  });

  it('holds each grade while the reference fails the rubric', async () => {
    const rubric = 'labs/sums/rubric/sums.rubric.ts';
    const course = toyCourse({
      ...under('class/1/', GOOD),
      ...under('class/2/', HALF),
      'book.csv': canvasExport({ 1: '', 2: '' }),
    });
    const right = course.read(rubric);
    course.write({ [rubric]: right.replace('300', '301') });
    const { by } = await course.grade('class', args('--gradebook book.csv'));
    expect(course.exported()).to.deep.equal({});
    expect(by[1].holds.join()).to.include("The instructor's own solution fails: large.");
    course.write({ [rubric]: right });
    await course.grade('class', args());
    expect(course.exported()).to.deep.equal({ 1: '100', 2: '60' });
  });
});

describe('a class folder of release 0.3.0', () => {
  const fixture = unzipSync(readFileSync(join(ROOT, 'test/fixtures/class-0.3.0/class.zip')));
  const exportedBy = (course) => course.exported(undefined, /^Project/);
  const BEFORE = { 1: '57', 2: '0', 3: '90', 5: '100', 8: '100' };
  /** With the two whose names that release cut. */
  const WHOLE = { ...BEFORE, 6: '80', 7: '98' };

  it('opens at the desk, and exports what it did', async () => {
    const course = toyCourse(fixture);
    course.remove('out/filled-gradebook.csv');
    await new Desk(course.path('out'), 'Cy').export();
    expect(exportedBy(course)).to.deep.equal(BEFORE);
  });

  it("keeps its options and both markers' decisions, which follow a student whose id was cut", async () => {
    const course = toyCourse({ ...fixture, ...under('late/man/', HALF) });
    const { by } = await course.grade('class', args());
    expect(by).to.have.all.keys('ann', 'bo', 'cy', 'di', 'ed', 'sumsman', 'jo-sums-fan');
    expect(exportedBy(course)).to.deep.equal(WHOLE);
    expect(by.di.holds.join()).to.include('Ann says 10, and Bo says 20');
    expect(JSON.parse(course.read('out/results.json')).seed).to.equal(7);
    expect(existsSync(course.path('out/review/man.html'))).to.equal(false);

    const { man } = (await course.grade('late/man', args())).by;
    expect([man.score, man.holds, exportedBy(course)]).to.deep.equal([60, [], WHOLE]);
    const rows = new Desk(course.path('out'), 'Cy').rows();
    expect(rows.find(({ id }) => id === 'sumsman').markers).to.deep.equal(['Bo']);
    for (const [path, bytes] of Object.entries(fixture)) {
      if (/marks\/|overrides/.test(path)) {
        expect(readFileSync(course.path(path))).to.deep.equal(Buffer.from(bytes));
      }
    }
  });

  it('keeps its roster, and holds a student whose username it took for a login', async () => {
    const course = toyCourse(fixture);
    const record = JSON.parse(course.read('out/.records/class.json'));
    const ids = { ann: ['ann'], cy: ['cy@school.example', 'cy'] };
    for (const student of record.students) student.otherIds = ids[student.id];
    course.write({ 'out/.records/class.json': JSON.stringify(record) });
    const { by } = await course.grade('class/ann', args());
    expect(by.ann.holds.join()).to.include("may be someone else's login");
    expect(exportedBy(course)).to.deep.equal({ 3: '90' });
  });

  it('says so if it has lost .records/, and how to keep its marks', async () => {
    const course = toyCourse(fixture);
    course.remove('out/.records');
    const advice = /has lost .*\.records\/.* copy marks\/ and overrides\.csv to a new folder/;
    expect((await course.arcade('grade', 'sums', 'class', '--out', 'out')).stderr).to.match(advice);
    expect(() => new Desk(course.path('out'), 'Cy')).to.throw(advice);

    cpSync(course.path('out/marks'), course.path('kept'), { recursive: true });
    course.remove('out');
    cpSync(course.path('kept'), course.path('out/marks'), { recursive: true });
    course.write({ 'out/overrides.csv': 'student,line,points,reason\ned,adjustment,-1,Late\n' });
    const { by } = await course.grade('class', args());
    expect([by.cy.score, by.cy.holds, by.bo.holds]).to.deep.equal([90, [], []]);
    expect(by.ed.holds).to.have.length(1);
  });
});
