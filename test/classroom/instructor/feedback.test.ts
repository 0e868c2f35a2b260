import { existsSync, readFileSync } from 'node:fs';
import { expect } from 'chai';
import { strFromU8, unzipSync } from 'fflate';
import Papa from 'papaparse';
import { BROKEN, canvasExport, GOOD, HALF, sums, toyCourse } from '../../support/toy-course.ts';
import { under, zipOf } from '../../support/zips.ts';

const WITH_BOOK = { args: ['--gradebook', 'book.csv'] };
const feedbackOf = (course) => unzipSync(readFileSync(course.path('out/feedback.zip')));

describe('feedback', () => {
  it('answers each Canvas upload in its own kind of file, and leaves out who is held', async () => {
    const course = toyCourse({
      'class/ann_LATE_1_901_Lab7-1.zip': zipOf(sums('(a + b) % 10', 'The README of Ann.')),
      'class/bo_2_902_index.ts': GOOD['src/index.ts'],
      'class/bo_2_903_README.md': 'The README of Bo.',
      'class/cy_3_904_Lab7.zip': zipOf(BROKEN),
      'class/di_4_text.html': 'Sorry',
      'book.csv': canvasExport({ 1: '', 2: '', 3: '', 4: '' }),
    });
    await course.grade();
    course.decide('4,release,,Nothing came');
    const { stdout } = await course.grade('class', WITH_BOOK);
    const files = feedbackOf(course);
    expect(files).to.have.all.keys('ann_LATE_1_901_Lab7-1.zip', 'bo_2_903_README.md');
    const report = strFromU8(unzipSync(files['ann_LATE_1_901_Lab7-1.zip'])['report.html']);
    expect(report).to.equal(course.read('out/reports/ann-1.html')).and.not.include('of Bo');
    expect(strFromU8(files['bo_2_903_README.md'])).to.match(/^bo \(2\)\s+Sums: 100 \/ 100/);
    expect(stdout).to.match(
      /by hand: di \(4\)[^]*1 of 2, filled-gradebook\.csv: .*Import.*\n.*2 of 2, feedback\.zip: .*Re-Upload/,
    );
  });

  it("goes to Moodle's own folders and comments, and writes over no comment of a person's", async () => {
    const worksheet = (...comments) =>
      Papa.unparse([
        ['Identifier', 'Full name', 'Status', 'Grade', 'Maximum Grade', 'Feedback comments'],
        ...['Ann', 'Bo', 'Cy'].map((name, at) => [
          `Participant ${at + 1}`,
          name,
          '',
          '',
          100,
          comments[at],
        ]),
      ]);
    const course = toyCourse({
      ...under('class/Ann_1_assignsubmission_file/', HALF),
      'class/Bo_2_assignsubmission_file_Lab7.zip': zipOf(GOOD),
      ...under('class/Cy_3_assignsubmission_file_/', BROKEN),
      'book.csv': worksheet('', 'See me', ''),
      'out/feedback.zip': 'Mine',
    });
    const comments = () =>
      Papa.parse(course.read('out/filled-gradebook.csv'), { skipEmptyLines: true })
        .data.slice(1)
        .map((row) => row[5]);
    await course.grade('class', WITH_BOOK);
    expect(feedbackOf(course)).to.have.all.keys(
      'Ann_1_assignsubmission_file/report.html',
      'Bo_2_assignsubmission_file_report.html',
    );
    expect(course.read('out/feedback.zip.yours')).to.equal('Mine');
    expect(comments()).to.deep.equal([
      'Your score: 60 / 100.<br>Points were lost on: large.<br>Your report has the rest.',
      'See me',
    ]);

    course.write({ 'book.csv': worksheet(...comments(), '') });
    course.decide('1,adjustment,5,Neat <b>work');
    await course.grade('class', WITH_BOOK);
    expect(comments()[0]).to.match(/^Your score: 65 .*Neat &lt;b>work/);
  });

  it("keeps the grader's failure, which may quote a private test, out of Moodle's comment", async () => {
    const course = toyCourse({
      ...under('class/Ann_1_assignsubmission_file/', GOOD),
      'labs/sums/rubric/private/a.rubric.ts':
        "import { line } from '#rubric'; line('more', 0, 'More', () => it('SECRET', () => slip()));",
      'book.csv':
        'Identifier,Full name,Status,Grade,Maximum Grade,Feedback comments\nParticipant 1,Ann,,,100,',
    });
    expect((await course.grade('class', WITH_BOOK)).by[1].cause).to.include('SECRET');
    course.decide('1,adjustment,90,Played', '1,release,,Played');
    await course.grade('class', WITH_BOOK);
    expect(course.read('out/filled-gradebook.csv'))
      .to.include('Your score: 90')
      .and.not.include('SECRET');
  });
});

describe('a folder of clones', () => {
  const clones = (...names) =>
    Object.assign(
      {},
      ...names.map((name, at) => under(`class/cs2-lab7-${name}/`, at % 2 ? HALF : GOOD)),
    );

  it("is matched to students by --roster, and through them to a gradebook's rows", async () => {
    const course = toyCourse({
      ...clones('Dave', 'mary-ann', 'jo-ann', 'login5', 'group-1'),
      'class/scores.csv': '',
      'roster.csv':
        'username,first_name,last_name,email,section\ndave,Dave,D,login1@example.org,B\nmary-ann,Mary,M,login2@example.org,B\nann,Ann,A,login3@example.org,B\nlogin5,Lo,L,login4@example.org,B\n',
      'groups.csv': 'group,id\ngroup-1,6\ngroup-1,7\n',
      'book.csv': canvasExport({ 1: '', 2: '', 3: '', 4: '', 5: '', 6: '', 7: '' }),
    });
    const { by, stdout } = await course.grade('class', {
      args: [...WITH_BOOK.args, '--roster', 'roster.csv', '--groups', 'groups.csv'],
    });
    expect(by).to.have.all.keys('dave', 'mary-ann', 'jo-ann', 'login5', 'group-1');
    expect([by.dave.student, course.exported()]).to.deep.equal([
      'Dave D',
      { 1: '100', 2: '60', 4: '60', 6: '100', 7: '100' },
    ]);
    expect(stdout).to.include('match no single row: jo-ann');
    expect(existsSync(course.path('out/feedback.zip'))).to.equal(false);
  });

  it('does not take jo-ann for ann, beside a single other clone', async () => {
    const course = toyCourse({
      ...clones('dave', 'jo-ann'),
      'roster.csv': 'username,email\ndave,login1@example.org\nann,login2@example.org\n',
      'book.csv': canvasExport({ 1: '', 2: '' }),
    });
    await course.grade('class', { args: [...WITH_BOOK.args, '--roster', 'roster.csv'] });
    expect(course.exported()).to.deep.equal({ 1: '100' });
  });

  it("gives a clone that the roster lacks to nobody, though its name is someone's login", async () => {
    const course = toyCourse({
      ...clones('dave', 'login2'),
      'roster.csv': 'username,email\ndave,login1@example.org\n',
      'book.csv': canvasExport({ 1: '', 2: '' }),
    });
    const { stdout } = await course.grade('class', {
      args: [...WITH_BOOK.args, '--roster', 'roster.csv'],
    });
    expect(course.exported()).to.deep.equal({ 1: '100' });
    expect(stdout).to.include('match no single row: login2');
  });

  it('gives each the id that its name ends in, with no roster', async () => {
    expect((await toyCourse(clones('dave', 'mary-ann')).grade()).by).to.have.all.keys(
      'dave',
      'mary-ann',
    );
  });
});
