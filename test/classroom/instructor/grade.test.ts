import { existsSync, readdirSync } from 'node:fs';
import { expect } from 'chai';
import Papa from 'papaparse';
import { arcade } from '../../support/arcade.ts';
import { BROKEN, EXTRA, GOOD, HALF, sums, toyCourse } from '../../support/toy-course.ts';
import { under, zipOf } from '../../support/zips.ts';

const rowsOf = (csv) => Papa.parse(csv, { header: true, skipEmptyLines: true }).data;

describe('arcade grade', () => {
  it('prints the table for one folder, and writes nothing', async () => {
    const course = toyCourse(under('ann/', HALF));
    const { status, stdout } = await course.arcade('grade', 'sums', 'ann');
    expect(status).to.equal(0);
    expect(stdout)
      .to.match(/FAIL {2}large/)
      .and.include('Score: 60 / 100, tier C');
    expect(readdirSync(course.folder)).to.have.members(['ann', 'labs']);
  });

  it('prints nothing but JSON for a class with --json', async () => {
    const course = toyCourse({ ...under('class/ann/', HALF), 'class/bo.rar': 'Rar!' });
    const { lab, max, submissions } = JSON.parse(
      (await course.arcade('grade', 'sums', 'class', '--json')).stdout,
    );
    const brief = submissions.map(({ student, status, score, lines }) => [
      student,
      status,
      score,
      lines.map(({ id, earned }) => `${id} ${earned}`),
    ]);
    expect([lab, max]).to.deep.equal(['sums', 100]);
    expect(brief).to.deep.equal([
      ['ann', 'graded', 60, ['small 60', 'large 0']],
      ['bo', 'ungradable', 0, ['small 0', 'large 0']],
    ]);
  });

  it('answers wrong usage with one line and exit code 2, and touches nothing', async () => {
    const course = toyCourse({ ...under('ann/', GOOD), 'site/index.html': 'Mine' });
    for (const [args, message] of [
      [['nope', 'ann'], /no lab "nope"/],
      [['sums', 'nobody', '--out', 'out'], /no folder or zip .*nobody/],
      [['sums', 'ann', '--out', 'ann/out'], /inside the submission/],
      [['sums', 'ann', '--out', 'site'], /holds index\.html, which no grading run made/],
    ]) {
      const { status, stderr } = await course.arcade('grade', ...args);
      expect([status, stderr.trim().split('\n').length]).to.deep.equal([2, 1]);
      expect(stderr).to.match(message);
    }
    expect([existsSync(course.path('out')), course.read('site/index.html')]).to.deep.equal([
      false,
      'Mine',
    ]);
  });

  it("refuses one system's gradebook for another's download", async () => {
    const course = toyCourse({
      ...under('class/A_1_assignsubmission_file/', GOOD),
      'a.csv': 'Student,ID,Lab 7 (1)\nA,1,',
    });
    const { status, stderr } = await course.arcade(
      'grade',
      'sums',
      'class',
      '--out',
      'out',
      '--gradebook',
      'a.csv',
    );
    expect([status, stderr]).to.deep.equal([
      2,
      'The gradebook is from Canvas, but the submissions are not.\n',
    ]);
  });

  it("never lends the instructor's base to a folder that lies beside it", async () => {
    const course = toyCourse(under('labs/students-copy/', EXTRA));
    const scoreOf = async (path) => {
      const { stdout } = await course.arcade('grade', 'sums-extra', path, '--json');
      const [{ status, score }] = JSON.parse(stdout).submissions;
      return [status, score];
    };
    expect(await scoreOf('labs/students-copy')).to.deep.equal(['ungradable', 0]);
    expect(await scoreOf('labs/sums-extra')).to.deep.equal(['graded', 15]);
  });

  describe('on a Canvas download', () => {
    const NOISE = String.raw`(console.log('\0\x1b[2J]]><script>\uffff&"'), 0)`;
    let course, run;
    before(async () => {
      course = toyCourse(
        {
          'submissions.zip': zipOf({
            'twin_1_91_Lab7.zip': zipOf({
              ...GOOD,
              'src/a:b?/con.ts': '',
              'src/index.ts/x.ts': '',
            }),
            'twin_LATE_2_92_Lab7-1.zip': zipOf(sums('(a + b) % 10', 'Twin two has a secret.')),
            '=cmd()_3_93_Lab7.zip': zipOf(sums(NOISE)),
            '<b>_4_94_Lab7.zip': zipOf(BROKEN),
            'hang_5_95_Lab7.zip': zipOf({ 'src/index.ts': 'for (;;);' }),
            'cut_6_96_Lab7.zip': zipOf(GOOD).subarray(0, 60),
            'empty_7_97_Lab7.zip': zipOf({}),
            'bare_8_98_Lab7.zip': zipOf(sums('a + b', '')),
          }),
        },
        arcade,
      );
      run = await course.grade('submissions.zip');
    });

    it('grades the rest, whatever one submission does', () => {
      const brief = Object.values(run.by).map(({ status, score }) => `${status} ${score}`);
      expect(brief).to.deep.equal([
        'graded 100',
        'graded 60',
        'graded 0',
        ...Array(4).fill('ungradable 0'),
        'graded 90',
      ]);
      expect([4, 5, 6, 7].map((id) => run.by[id].holds.join()).join('|')).to.match(
        /index\.ts:1.*\|.*never ends.*\|Lab7\.zip is damaged.*\|It is empty/,
      );
      expect(JSON.parse(course.read('out/results.json')).version).to.equal(1);
      expect(run.stderr).to.include('Graded 8 of 8');
    });

    it('keeps two students with one name apart, and a formula as text', () => {
      const rows = rowsOf(course.read('out/grades.csv'));
      const twins = rows.filter(({ student }) => student === 'twin');
      expect(twins.map(({ id, score, late }) => [id, score, late])).to.deep.equal([
        ['1', '100', ''],
        ['2', '60', 'late'],
      ]);
      expect(rows.find(({ id }) => id === '3').student).to.equal("'=cmd()");
    });

    it('writes JUnit XML with no markup or control character of a student in it', () => {
      const xml = course.read('out/junit.xml');
      expect(xml).to.include('<testsuites name="sums" tests="16" failures="11" errors="0"');
      expect(xml).to.include('\\u0000\\u001b[2J]]&#62;&#60;script&#62;\\uffff&#38;');
      expect(xml).not.to.match(/<b>|<script>|\]\]>|[^\P{Cc}\n]|\uFFFF/u);
    });

    it("puts nothing of a classmate's in a report", () => {
      expect(readdirSync(course.path('out/reports'))).to.have.length(8);
      expect(course.read('out/reports/twin-2.html')).to.include('Twin two has a secret.');
      expect(course.read('out/reports/twin-1.html')).not.to.match(
        /secret|cmd|hang_|game-frame|the reference/,
      );
    });

    it("gives each student's own code a folder, under names that any system can write", () => {
      const files = readdirSync(course.path('out/sources/twin-1'), { recursive: true });
      expect(files.filter((name) => name.endsWith('.ts'))).to.have.length(3);
      expect(files.join()).not.to.match(/[:?]|con\.ts|README/);
      expect(course.read('out/sources/twin-1/sums/src/index.ts')).to.equal(GOOD['src/index.ts']);
    });

    it('refuses to replace these results with those of a download that broke off', async () => {
      course.write({ 'partial.zip': 'PK' });
      const before = course.read('out/results.json');
      const { status, stderr } = await course.arcade(
        'grade',
        'sums',
        'partial.zip',
        '--out',
        'out',
      );
      expect([status, course.read('out/results.json')]).to.deep.equal([2, before]);
      expect(stderr).to.include('grades of other students');
    });
  });

  it('grades the basic lab too when asked for the extra one', async () => {
    const extraZip = zipOf({
      ...under('sums-extra/', EXTRA),
      'sums/src/index.ts': GOOD['src/index.ts'],
    });
    const course = toyCourse({
      'class/both_1_91_Lab7-2.zip': zipOf(under('sums/', HALF)),
      'class/both_1_92_Lab7Extra-1.zip': extraZip,
      'class/basic_2_93_Lab7.zip': zipOf(GOOD),
      'class/extra_3_94_Lab7Extra.zip': extraZip,
      'canvas.csv': [
        'Student,ID,Section,Lab 7 (1),Lab 7 Extra (2)',
        'Points Possible,,,100,0',
        ...[1, 2, 3].map((id) => `S,${id},A,,`),
      ].join('\n'),
    });
    const { by } = await course.grade('class', {
      lab: 'sums-extra',
      args: ['--gradebook', 'canvas.csv', '--fill-basic'],
    });
    const rows = rowsOf(course.read('out/grades.csv'));
    expect(
      rows.map((row) => [row.student, row.basic, row.extra, row.total, row.held !== '']),
    ).to.deep.equal([
      ['basic', '100', '', '100', false],
      ['both', '60', '15', '75', false],
      ['extra', '90', '15', '105', true],
    ]);
    expect(by[3].holds.join()).to.include('no basic one');
    expect(by[1].looks).to.deep.equal(['double: Is it neat?']);
    expect(course.exported()).to.deep.equal({ 1: '15' });
    expect(course.exported('out/filled-gradebook-sums.csv')).to.deep.equal({ 1: '60', 2: '100' });

    course.decide('2,adjustment,-5,Late');
    const late = await course.grade('class', {
      lab: 'sums-extra',
      args: ['--gradebook', 'canvas.csv'],
    });
    expect(late.by[2].holds.join()).to.include('which was not handed in');
    expect(course.exported()).to.deep.equal({ 1: '15' });
  });
});
