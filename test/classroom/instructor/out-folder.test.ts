import { cpSync, existsSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'chai';
import { ROOT, run, tempFolder } from '../../support/arcade.ts';
import { canvasExport, EXTRA, GOOD, HALF, toyCourse } from '../../support/toy-course.ts';
import { under, zipOf } from '../../support/zips.ts';

const WITH_BOOK = { args: ['--gradebook', 'book.csv'] };
const CLASS = { 'class/s_1_91_Lab7.zip': zipOf(GOOD), 'class/s_2_92_Lab7.zip': zipOf(HALF) };

describe("a class's folder", () => {
  it('adds a late student to the class, and forgets one when told to', async () => {
    const course = toyCourse({
      ...CLASS,
      'late_LATE_3_93_Lab7.zip': zipOf(HALF),
      'slip.zip': zipOf(GOOD),
      'book.csv': canvasExport({ 1: '', 2: '', 3: '' }),
    });
    await course.grade();
    course.decide('2,adjustment,5,Neat');
    const { by } = await course.grade('late_LATE_3_93_Lab7.zip', WITH_BOOK);
    expect([by[3].late, course.exported()]).to.deep.equal([true, { 1: '100', 2: '65', 3: '60' }]);
    expect(course.read('out/grades.csv').trim().split('\n')).to.have.length(4);
    expect(course.read('out/reports/s-2.html')).to.include('Neat').and.include('The sum');

    expect((await course.grade('slip.zip')).by).to.have.all.keys('1', '2', '3', 'slip');
    const reseeded = await course.grade('class', { args: ['--forget', 'slip', '--seed', '2'] });
    expect(reseeded.by).to.have.all.keys('1', '2', '3');
    expect(reseeded.by[3].holds.join()).to.include('the lab or the seed has changed');
  });

  it("changes its own grades in a gradebook, and anyone else's only with --replace", async () => {
    const course = toyCourse({ ...CLASS, 'book.csv': canvasExport({ 1: '', 2: '' }) });
    await course.grade('class', WITH_BOOK);
    course.write({ 'book.csv': canvasExport({ 1: '95.00', 2: '60.00' }) });
    course.decide('2,adjustment,5,Neat');
    const { stdout } = await course.grade('class', WITH_BOOK);
    expect(course.read('out/filled-gradebook.csv')).to.equal(
      'Student,ID,SIS User ID,SIS Login ID,Section,Lab 7 (70)\n"S, 2",2,0029,login2,A,65\n',
    );
    expect(stdout).to.match(/--replace.*s \(1\) has 95\.00, not 100/);
    await course.grade('class', { args: [...WITH_BOOK.args, '--replace'] });
    expect(course.exported()).to.deep.equal({ 1: '100', 2: '65' });
  });

  it('leaves a basic grade alone when the extra lab is graded', async () => {
    const extra = zipOf({ ...under('sums-extra/', EXTRA), ...under('sums/', GOOD) });
    const course = toyCourse({
      ...CLASS,
      'class/s_2_93_Lab7Extra.zip': extra,
      'book.csv': 'Student,ID,Lab 7 (1),Lab 7 Extra (2)\nS,1,,\nS,2,100,\n',
    });
    await course.grade('class', { lab: 'sums-extra', ...WITH_BOOK });
    expect(course.read('out/filled-gradebook.csv')).to.equal(
      'Student,ID,Lab 7 Extra (2)\nS,2,15\n',
    );
    expect(existsSync(course.path('out/filled-gradebook-sums.csv'))).to.equal(false);
    await course.grade('class', { lab: 'sums-extra', args: ['--fill-basic'] });
    expect(course.read('out/filled-gradebook-sums.csv')).to.equal(
      'Student,ID,Lab 7 (1)\nS,1,100\n',
    );
  });

  it('keeps notes in sources/, and removes only the code that it put there', async () => {
    const course = toyCourse({
      ...under('class/ann/', { ...GOOD, 'src/old.ts': '', 'src/kept.ts': '' }),
      'out/.DS_Store': '',
      'out/desktop.ini': '',
    });
    await course.grade();
    course.write({
      'out/sources/ann/note.txt': 'Mine',
      'out/sources/ann/sums/src/kept.ts': '// Mine',
    });
    course.remove('class/ann/src/old.ts');
    await course.grade();
    expect([
      course.read('out/sources/ann/note.txt'),
      course.read('out/sources/ann/sums/src/kept.ts.yours'),
      existsSync(course.path('out/sources/ann/sums/src/old.ts')),
    ]).to.deep.equal(['Mine', '// Mine', false]);
  });

  it("names a file that it can't write, and changes no other", async () => {
    const course = toyCourse({ ...CLASS, 'book.csv': canvasExport({ 1: '', 2: '' }) });
    await course.grade('class', WITH_BOOK);
    const others = () =>
      ['filled-gradebook.csv', 'results.json', 'reports/s-2.html'].map((name) =>
        course.read(`out/${name}`),
      );
    const before = others();
    course.remove('out/grades.csv');
    mkdirSync(course.path('out/grades.csv'));
    course.decide('2,adjustment,5,Neat');
    const { status, stderr } = await course.arcade(
      'grade',
      'sums',
      'class',
      '--out',
      'out',
      ...WITH_BOOK.args,
    );
    expect([status, others()]).to.deep.equal([2, before]);
    expect(stderr).to.match(/^\S.*grades\.csv could not be written\. A folder/);
  });

  it('grades again when any part of the tool has changed, or a package of it', async () => {
    const tool = tempFolder();
    for (const part of ['bin', 'build', 'classroom', 'framework', 'uml', 'package.json']) {
      cpSync(join(ROOT, part), join(tool, part), { recursive: true });
    }
    symlinkSync(join(ROOT, 'node_modules'), join(tool, 'node_modules'), 'junction');
    const course = toyCourse(under('ann/', GOOD));
    const grade = async () =>
      (
        await run(
          process.execPath,
          [join(tool, 'bin/arcade.js'), 'grade', 'sums', 'ann', '--out', 'out'],
          { cwd: course.folder },
        )
      ).stdout;
    const edit = (file, from, to) =>
      writeFileSync(join(tool, file), readFileSync(join(tool, file), 'utf8').replace(from, to));
    await grade();
    expect(await grade()).to.include('Graded again: 0 of 1');
    edit('build/lockfile.json', /(quickjs-emscripten-core": \{\s+"version": ")/, '$19');
    expect(await grade()).to.include('Graded again: 1 of 1');
    edit('classroom/project/readme.ts', 'How to play', 'Playing');
    expect(await grade()).to.include('Graded again: 1 of 1');
  });
});
