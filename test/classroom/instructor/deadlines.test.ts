import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect } from 'chai';
import { marked } from 'marked';
import {
  readExtensions,
  whoseExtensions,
} from '../../../classroom/instructor/course/extensions.ts';
import { Roster } from '../../../classroom/instructor/course/git-roster.ts';
import { Gradebook } from '../../../classroom/instructor/course/gradebook.ts';
import { readDeadline } from '../../../classroom/instructor/course/times.ts';
import { Desk } from '../../../classroom/instructor/desk/desk.ts';
import { arcade, tempFolder } from '../../support/arcade.ts';
import { GIT_ENV, repository } from '../../support/git.ts';
import { canvasExport, GOOD, HALF, sums, toyCourse } from '../../support/toy-course.ts';

const ZONE = 'America/New_York';
const fileWith = (text) => join(tempFolder({ 'a.csv': text }), 'a.csv');

describe('a deadline', () => {
  const read = (text) => new Date(readDeadline(text, '--due', ZONE).time).toISOString();

  it('includes the last unit that it names, in its own zone or the usual one', () => {
    const moments = {
      '2020-03-07 23:59': '2020-03-08T04:59:59.999Z',
      '2020-03-08': '2020-03-09T03:59:59.999Z',
      '2020-03-08T12:00:00Z': '2020-03-08T12:00:00.999Z',
      '2020-03-08 12:00 +05:30': '2020-03-08T06:30:59.999Z',
      '2020-03-08 12:00 Europe/Berlin': '2020-03-08T11:00:59.999Z',
      '2020-11-01 01:30-0500': '2020-11-01T06:30:59.999Z',
      '3/25/2020 5:00PM': '2020-03-25T21:00:59.999Z',
      '25.03.2020 17:00': '2020-03-25T21:00:59.999Z',
      'March 25, 2020 17:00': '2020-03-25T21:00:59.999Z',
    };
    for (const [text, moment] of Object.entries(moments)) expect(read(text), text).to.equal(moment);
  });

  it('is refused unless it is one moment', () => {
    expect(() => read('2020-11-01 01:30')).to.throw(/twice/);
    expect(() => read('2020-03-08 02:30')).to.throw(/no moment/);
    expect(() => read('3/4/2020')).to.throw(/day or the month/);
    expect(() => read('2020-02-30')).to.throw(/no date/);
    expect(() => read('2020-03-04 Mars/Olympus')).to.throw(/unknown zone/);
  });
});

describe('an extension', () => {
  const roster = Roster.read(fileWith('username,login\nann,login1\nlogin1,login2\ncy,login3'));
  const gradebook = Gradebook.read(fileWith(canvasExport({ 1: '', 2: '', 3: '' })));
  const students = roster.entries.slice(0, 2);
  const whose = (heading, id) => {
    const rows = readExtensions(fileWith(`${heading},Due date\n${id},2020-03-09`), ZONE);
    return [...whoseExtensions(rows, students, { roster, gradebook }).times.keys()];
  };

  it('goes to exactly one student, who need not have handed in', () => {
    expect(whose('student', 'ANN')).to.deep.equal(['ann']);
    expect(whose('username', 'login1')).to.deep.equal(['login1']);
    expect(whose('login', 'login1')).to.deep.equal(['ann']);
    expect(whose('student', 'cy')).to.deep.equal([]);
    expect(() => whose('student', 'login1')).to.throw(/row 2: "login1" fits two/);
    expect(() => whose('student', 'anne')).to.throw(/row 2: No student/);
  });
});

describe('clones at a deadline', function () {
  this.timeout(120_000);
  // The clocks go forward in the morning of 8 March, so the deadline is 03:59:59 UTC.
  const [EARLY, LAST, LATE] = ['03-07T12:00:00', '03-09T03:59:59', '03-09T04:00:00'].map(
    (time) => `2020-${time}Z`,
  );
  const NAMES = 'ann bo cy di ed flo gus hal ivy'.split(' ');
  let course, repos, first, onTime;
  const run = (...args) => arcade(args, { cwd: course.folder, env: { ...GIT_ENV, TZ: ZONE } });
  const grade = (...args) => course.grade('class', { args: ['--jobs', '1', ...args] });

  before(async () => {
    course = toyCourse({
      'roster.csv': `username,login\n${NAMES.map((name, at) => `${name},login${at + 1}`).join('\n')}`,
      'book.csv': canvasExport(Object.fromEntries(NAMES.map((_, at) => [at + 1, '']))),
      'more.csv': 'student,due\nbo,2020-03-10',
    });
    repos = Object.fromEntries(
      NAMES.filter((name) => name !== 'flo').map((name) => [
        name,
        repository(course.path(`class/hw-${name}`)),
      ]),
    );
    const { ann, bo, cy, di, gus, hal, ivy } = repos;
    onTime = ann.commit(LAST, { ...HALF, '.gitattributes': '* filter=own' });
    ann.commit(LATE, GOOD);
    course.write({ 'class/hw-ann/src/new.ts': '// not committed' });
    for (const setting of ['core.fsmonitor', 'filter.own.clean', 'filter.own.smudge']) {
      ann.git('config', setting, `touch '${course.path('ran')}'`);
    }
    bo.commit(EARLY, HALF);
    bo.commit(LATE, GOOD);
    for (const [each, time] of [
      [cy, LAST],
      [di, LATE],
    ]) {
      each.commit('2020-03-01T12:00:00Z', HALF);
      each.git('checkout', '-q', '-b', 'side');
      each.commit(EARLY, GOOD);
      each.git('checkout', '-q', 'main');
      each.at(time, 'merge', '-q', '--no-ff', 'side', '-m', 'Merge');
    }
    bo.git('clone', '-q', '--depth', '1', pathToFileURL(bo.folder).href, '../hw-flo');
    gus.commit(EARLY, sums('0'));
    gus.commit(LATE, GOOD);
    hal.commit(LATE, GOOD);
    ivy.commit(LATE, GOOD);
    ivy.commit(EARLY, { 'notes.txt': 'Dated back' });

    const options = '--roster roster.csv --gradebook book.csv --extensions more.csv --jobs 1'.split(
      ' ',
    );
    first = await run(
      'grade',
      'sums',
      'class',
      '--out',
      'out',
      '--due',
      '2020-03-08 23:59',
      ...options,
    );
    expect(first.status, first.stderr).to.equal(0);
    first.by = Object.fromEntries(
      JSON.parse(course.read('out/results.json')).submissions.map((s) => [s.id, s]),
    );
  });

  it("are graded at the last commit by each student's own deadline", () => {
    expect(course.exported()).to.deep.equal({ 1: '60', 2: '100', 3: '100' });
    expect(first.by.ann).to.include({
      commit: onTime,
      time: '2020-03-08T23:59:59-04:00',
      late: false,
    });
    expect(first.by.ann.later).to.deep.equal([
      repos.ann.git('rev-parse', '--short=7', 'HEAD'),
      'uncommitted',
    ]);
    expect(first.by.bo.later).to.deep.equal([]);
    expect(course.read('out/reports/ann.html')).to.include(`commit ${onTime.slice(0, 7)}`);
    expect(first.stdout).to.include(ZONE).and.include("student's word");
  });

  it('are held where the commits leave a doubt', () => {
    const reasons = {
      di: 'had not been merged',
      ed: 'no commit',
      flo: 'shallow',
      gus: 'earns nothing',
      hal: 'Nothing was handed in by the deadline',
      ivy: 'dated after it',
    };
    for (const [id, reason] of Object.entries(reasons)) {
      expect(first.by[id].holds.join(), id).to.include(reason);
    }
    expect(first.by.hal.late).to.equal(true);
  });

  it('say at the desk how late they are, to the next minute', () => {
    const desk = new Desk(course.path('out'), 'Max');
    const late = desk.rows().filter(({ lateBy }) => lateBy);
    expect(late.map(({ id }) => id))
      .to.include('hal')
      .and.not.include('ann');
    const due = '2020-03-08T23:59:59-04:00';
    const lateBy = (time) => desk.lateBy({ ...late[0], handIn: { due, time } });
    expect(lateBy('2020-03-10T00:00:00-04:00')).to.equal('1 day, 1 minute');
    expect(lateBy(undefined)).to.equal(undefined);
  });

  it('take their feedback as one commit, which changes no grade and no decision', async () => {
    const desk = new Desk(course.path('out'), 'Max');
    const { version } = desk.studentState(desk.record.students.find(({ id }) => id === 'ann'));
    const text = '<img src=x> ![a](http://x.example)\n# *b*';
    const comment = {
      kind: 'comment',
      student: 'ann',
      lab: 'sums',
      text,
      amount: -10,
      unit: 'score',
    };
    desk.save({ version, decisions: [comment] });
    expect((await run('commit-feedback', 'out', 'class')).stderr).to.include('not up to date');
    await desk.export();
    expect(readdirSync(course.path('out/git-feedback'))).to.deep.equal([
      'ann.md',
      'bo.md',
      'cy.md',
    ]);

    expect((await run('commit-feedback', 'out', 'class')).stdout).to.include(
      'Committed: ann; bo; cy.',
    );
    expect((await run('commit-feedback', 'out', 'class')).stdout).to.include('Had it already: ann');
    const page = marked.parse(repos.ann.git('cat-file', 'blob', 'HEAD:FEEDBACK-Lab7.md'));
    expect(page)
      .to.include('54 / 100')
      .and.include('&lt;img')
      .and.not.match(/<(img|a|em)\b/);
    expect(repos.bo.git('status', '--short')).to.equal('');
    expect(repos.bo.git('diff', '--name-only', 'HEAD~')).to.equal('FEEDBACK-Lab7.md');

    // Only the rubric changes, and the marker's percentage follows the score.
    const rubric = 'labs/sums/rubric/sums.rubric.ts';
    course.write({
      [rubric]: course.read(rubric).replace("', 60", "', 70").replace("', 40", "', 30"),
    });
    const { by } = await grade('--take', `gus=${repos.gus.git('rev-parse', 'HEAD')}`);
    expect(course.exported()).to.deep.equal({ 1: '63', 2: '100', 3: '100', 7: '100' });
    expect([by.gus.late, by.bo.commit, by.bo.later]).to.deep.equal([true, first.by.bo.commit, []]);
  });

  it('are left as they were, and nothing that they configure is run', () => {
    expect(course.read('class/hw-ann/src/index.ts')).to.equal(GOOD['src/index.ts']);
    expect(existsSync(course.path('ran'))).to.equal(false);
  });

  it('need git, and the run says so', async () => {
    const { status, stderr } = await arcade(['grade', 'sums', 'class', '--out', 'out'], {
      cwd: course.folder,
      env: { ...process.env, PATH: course.folder },
    });
    expect(status).to.equal(2);
    expect(stderr).to.include('git is not installed');
  });
});
