import { existsSync } from 'node:fs';
import { expect } from 'chai';
import { canvasExport, GOOD, HALF, toyCourse } from '../../support/toy-course.ts';
import { under, zipOf } from '../../support/zips.ts';

const WITH_BOOK = { args: ['--gradebook', 'book.csv'] };
const folder = (name) => `class/${name}_assignsubmission_file/`;
const worksheet = (...rows) =>
  [
    'Identifier,Full name,Status,Group,Grade,Maximum Grade',
    ...rows.map(([id, name, group = '']) => `Participant ${id},"${name}",Submitted,${group},,100`),
  ].join('\n');

describe('a grade goes to the right student, or to nobody', () => {
  it("gives a Moodle group's grade to each member, and never to its number", async () => {
    const course = toyCourse({
      ...under(folder('Team Red_7'), GOOD),
      ...under(folder('Team Blue_1'), HALF),
      ...under(folder('Default group'), GOOD),
      'book.csv': worksheet(
        [1, 'Al A', 'Team Red'],
        [2, 'Bo B', 'Team Red'],
        [3, 'Cy C', 'Team Blue'],
        [7, 'Di D', 'Team Green'],
        [8, 'Ed E', 'Default group'],
      ),
    });
    const { by } = await course.grade('class', WITH_BOOK);
    expect(course.exported()).to.deep.equal({ 1: '100', 2: '100', 3: '60' });
    expect(by['Default group'].holds.join()).to.include('in no group');
  });

  it("holds a Moodle folder whose name is not its row's", async () => {
    const course = toyCourse({
      ...under(folder('Team Red_7'), GOOD),
      ...under(folder('Zoe ONeil_1'), GOOD),
      ...under(folder('Participant_2'), HALF),
      ...under(folder('Red-Cy C_3'), HALF),
      'book.csv': worksheet([1, "O'Néil, Zoë"], [2, 'Bo B'], [3, 'Cy C', 'Red'], [7, 'Di D']),
    });
    const { by } = await course.grade('class', WITH_BOOK);
    expect(course.exported()).to.deep.equal({ 1: '100', 2: '60', 3: '60' });
    expect(by[7].holds.join()).to.match(/"Team Red", but the worksheet has Di D/);
  });

  it("takes Canvas's user id from a group's file, and its partners from --groups", async () => {
    const course = toyCourse({
      'class/team_1_11_901_Lab7.zip': zipOf(GOOD),
      'class/renamed_2_902_7_lab.zip': zipOf(HALF),
      'class/s3_3_903_2030_01_lab.zip': zipOf(HALF),
      'book.csv': canvasExport({ 1: '', 2: '', 3: '', 11: '', 12: '', 903: '' }),
      'groups.csv':
        'name,canvas_user_id,login_id,group_name\nA,11,,Team 1\nB,,login12,Team 1\nC,1,,\n',
      'wrong.csv': 'group,id\nTeam 1,99\n',
    });
    const { by } = await course.grade('class', WITH_BOOK);
    expect(by.team_1.holds.join()).to.include('fits the user ids 1 and 11');
    expect(course.exported()).to.deep.equal({ 2: '60', 3: '60' });
    await course.grade('class', { args: [...WITH_BOOK.args, '--groups', 'groups.csv'] });
    expect(course.exported()).to.deep.equal({ 2: '60', 3: '60', 11: '100', 12: '100' });
    const wrong = await course.arcade(
      'grade',
      'sums',
      'class',
      '--out',
      'out',
      ...WITH_BOOK.args,
      '--groups',
      'wrong.csv',
    );
    expect([wrong.status, wrong.stderr]).to.match(/^2,.*row 2: .*"99"/);
  });

  it('holds two submissions for one row, until one is released or taken out', async () => {
    const course = toyCourse({
      'class/Login1-Lab7.zip': zipOf(GOOD),
      'class/login1.zip': zipOf(HALF),
      'class/login2.zip': zipOf(GOOD),
      'class/2.zip': zipOf(HALF),
      'book.csv': canvasExport({ 1: '', 2: '' }),
    });
    const { submissions } = await course.grade('class', WITH_BOOK);
    expect([course.exported(), submissions.map(({ holds }) => holds.length)]).to.deep.equal([
      {},
      [1, 1, 1, 1],
    ]);
    course.decide('Login1,release,,The later one');
    course.remove('class/login2.zip');
    await course.grade('class', WITH_BOOK);
    expect(course.exported()).to.deep.equal({ 1: '100', 2: '60' });
  });

  it('bears lost zeros, a leading dot and a stray index.ts', async () => {
    const course = toyCourse({
      ...under('class/429/', GOOD),
      ...under('class/0007/', HALF),
      ...under('class/.net/', HALF),
      ...under('class/.git/', GOOD),
      'class/index.ts': 'export const add = 1;',
      'book.csv': `${canvasExport({ 42: '', 7: '' })}\nNet,5,,.net,A,,`,
    });
    const { by } = await course.grade('class', WITH_BOOK);
    expect(by).to.have.all.keys('429', '0007', '.net');
    expect(course.exported()).to.deep.equal({ 42: '100', 7: '60', 5: '60' });
  });

  it("says why an anonymous Canvas download can't fill a gradebook", async () => {
    const course = toyCourse({
      'class/anon_1_901_Lab7.zip': zipOf(GOOD),
      'book.csv': canvasExport({ 1: '' }),
    });
    const { status, stderr } = await course.arcade(
      'grade',
      'sums',
      'class',
      '--out',
      'out',
      ...WITH_BOOK.args,
    );
    expect([status, existsSync(course.path('out'))]).to.deep.equal([2, false]);
    expect(stderr).to.match(/anonymous Canvas download.*not the gradebook's/);
  });
});
