import { readFileSync } from 'node:fs';
import { expect } from 'chai';
import { unzipSync } from 'fflate';
import Papa from 'papaparse';
import { dataIn } from '../../../classroom/grader/node/offline-page.ts';
import { openDownload } from '../../../classroom/instructor/course/download.ts';
import { findLab } from '../../../classroom/project/lab.ts';
import { tempFolder } from '../../support/arcade.ts';
import {
  blackboardAttempt,
  blackboardExport,
  brightspaceExport,
  brightspaceFolder,
} from '../../support/course-systems.ts';
import { GOOD, HALF, sums, toyCourse } from '../../support/toy-course.ts';
import { zipOf } from '../../support/zips.ts';

const [EARLY, LAST, LATE] = ['2020-03-05 09:05', '2020-03-06 23:59', '2020-03-07 00:00'];
const OPTIONS = ['--gradebook', 'book.csv', '--due', `${LAST} Asia/Tokyo`, '--jobs', '1'];
const PEOPLE = [
  ['jo_ann', 'Jo-Ann', 'Néil'],
  ['2', 'Jane', 'Doe'],
  ['j@x.example', 'Jane', 'Doe'],
  ['late', 'Lee', 'Late'],
  ['ann', 'Ann', 'Absent'],
];
const filled = (course) => Papa.parse(course.read('out/filled-gradebook.csv').trim()).data;
const feedback = (course) => unzipSync(readFileSync(course.path('out/feedback.zip')));

describe('a class from Brightspace', function () {
  this.timeout(120_000);
  const layouts = {
    'in folders': (number, name, time) => `${brightspaceFolder(number, name.join(' '), time)}/`,
    'as loose files': (number, [first, last], time) =>
      `${brightspaceFolder(number, `${last}, ${first}`, time, '_')} - `,
  };
  for (const [layout, startOf] of Object.entries(layouts)) {
    it(`${layout} goes by unique names, or the roster`, async () => {
      const [jo, jane, , lee] = PEOPLE.map((person) => person.slice(1));
      const attempts = [
        [11, jo, EARLY, sums('0')],
        [11, jo, LAST, HALF],
        [11, jo, LATE, GOOD],
        [12, jane, EARLY, GOOD],
        [13, jane, EARLY, HALF],
        [14, lee, LATE, GOOD],
      ].map(([number, name, time, work]) => [
        `${startOf(number, name, time)}Lab7.zip`,
        zipOf(work),
      ]);
      const course = toyCourse({
        'class.zip': zipOf(new Map([...attempts, ['index.html', 'A list']])),
        'book.csv': brightspaceExport(PEOPLE),
        'roster.csv': 'Download number,Username\n12.0,j@x.example\n13,#2',
        'more.csv': 'username,due\nlate,2020-03-07',
      });
      const { by } = await course.grade('class.zip', { args: OPTIONS });
      expect(filled(course)).to.deep.equal([
        [
          'OrgDefinedId',
          'Username',
          'Lab 7 Points Grade <Numeric MaxPoints:100 Weight:10>',
          'End-of-Line Indicator',
        ],
        ['#001', '#jo_ann', '60', '#'],
      ]);
      expect(by[11]).to.deep.include({
        time: '2020-03-06T23:59:00+09:00',
        later: ['2020-03-07T00:00:00'],
      });
      expect(by[12].holds.join()).to.include('2 students called');
      expect(by[14].late).to.equal(true);
      const [[name, zip], ...others] = Object.entries(feedback(course));
      expect([name, others]).to.deep.equal([`${startOf(11, jo, LAST)}report.zip`, []]);
      expect(unzipSync(zip)).to.have.keys('report.html', 'report.txt');

      const args = ['--roster', 'roster.csv', '--extensions', 'more.csv'];
      const { stdout } = await course.grade('class.zip', { args });
      expect(
        filled(course)
          .slice(1)
          .map((row) => `${row[1]} ${row[2]}`),
      ).to.deep.equal(['#jo_ann 60', '#2 60', '#j@x.example 100', '#late 100']);
      expect(stdout).to.include('No submission: Ann Absent');
    });
  }

  it('is never one student with two names', async () => {
    const files = ['Ann Lee', 'Bo Li'].map((name) => [
      `${brightspaceFolder(1, name, EARLY, ':')}/src/index.ts`,
      '',
    ]);
    const { students } = await openDownload(tempFolder(new Map(files)));
    expect(students[0].doubt.reason).to.include('two names');
  });
});

describe('a class from Blackboard', function () {
  this.timeout(120_000);
  const attempts = (word) => ({
    ...blackboardAttempt('jo_ann', 'Jo-Ann Néil', LAST, HALF, { word }),
    ...blackboardAttempt('jo_ann', 'Jo-Ann Néil', LATE, GOOD, { word }),
    ...blackboardAttempt(
      '2',
      'Jane Doe',
      EARLY,
      { 'src/index.ts': GOOD['src/index.ts'] },
      { word },
    ),
    ...blackboardAttempt('j@x.example', 'Jane Doe', EARLY, GOOD, { word, stored: '9f3a' }),
  });
  const books = {
    attempt: blackboardExport(PEOPLE),
    poging: Buffer.from(
      `\uFEFF${blackboardExport(PEOPLE, { delimiter: '\t', hasFeedback: true })}`,
      'utf16le',
    ),
  };
  for (const [word, book] of Object.entries(books)) {
    it(`with "${word}" in its names goes by the receipts' usernames`, async () => {
      const course = toyCourse({ 'class.zip': zipOf(attempts(word)), 'book.csv': book });
      const { stdout } = await course.grade('class.zip', { args: OPTIONS });
      const rows = filled(course);
      // A receipt is no README, so the second loses 10.
      expect(rows.map((row) => row.slice(2, 4))).to.deep.equal([
        ['Username', 'Lab 7 [Total Pts: 100 Score] |664617'],
        ['jo_ann', '60'],
        ['2', '90'],
        ['j@x.example', '100'],
      ]);
      const comment = ['', '', 'Your score: 100 / 100.<br>Your report has the rest.', 'HTML'];
      expect(rows[3].slice(4)).to.deep.equal(word === 'attempt' ? [] : comment);
      expect(feedback(course)).to.have.keys('jo_ann.html', '2.html', 'j@x.example.html');
      expect(stdout).to.include('No submission: Lee Late; Ann Absent');
    });
  }

  it('is held where no receipt says whose a file is', async () => {
    const files = Object.entries(attempts('attempt')).filter(([name]) => /jo_ann.*zip/.test(name));
    const [student] = (await openDownload(tempFolder(new Map(files)))).students;
    expect([student.id, student.doubt.kind]).to.deep.equal(['Lab_7_jo_ann', 'name']);
    expect((await student.read(findLab('noverlap'))).holds).to.deep.equal([]);
  });
});

describe('after the marking', function () {
  this.timeout(120_000);

  it('says what to reteach with no name, and why a private line fails once all work is due', async () => {
    const course = toyCourse({
      'labs/sums/rubric/private/more.rubric.ts': `import { expect } from 'chai'; import { line, solution } from '#rubric';
        line('secret', 5, 'More', () => it('adds', () => void expect(solution().add(7, 8), 'Seven and eight').to.equal(15)));`,
      'class/annika.zip': zipOf(sums('a < 5 ? a + b : "by Annika"')),
      'class/boris.zip': zipOf(sums('{ console.log("Boris"); return (a + b) % 10; }')),
      'class/cyril.zip': zipOf(sums('a === 1 ? 0 : a + b')),
      'more.csv': 'student,due\ncyril,2999-01-01',
    });
    const pages = () =>
      ['reports/boris', 'review/to.reteach'].map((name) => course.read(`out/${name}.html`));
    const args = ['--due', '2020-01-01', '--extensions', 'more.csv', '--private-reasons'];
    expect((await course.grade('class', { args })).stdout).to.include('stay out of the reports');
    for (const page of pages()) expect(page).not.to.include('Seven and eight');
    const { causes } = dataIn(pages()[1]);
    expect(causes.map(({ title, students }) => [title, students])).to.deep.equal([
      ['Adds large numbers', 2],
      ['Adds small numbers', 1],
    ]);
    expect(causes[0].example.actual).to.equal('0');
    expect(pages()[1]).not.to.match(/annika|boris|cyril/i);

    await course.grade('class', { args: ['--no-extensions'] });
    for (const page of pages()) expect(page).to.include('Seven and eight');
  });
});
