import { join } from 'node:path';
import { expect } from 'chai';
import { Gradebook } from '../../../classroom/instructor/course/gradebook.ts';
import { findLab } from '../../../classroom/project/lab.ts';
import { tempFolder } from '../../support/arcade.ts';

const LABS = [{ lab: findLab('dr-mario-basic'), lines: [{ id: 'all', points: 100 }] }];

function outcome(id, score, holds = []) {
  return { id, name: `s${id}`, parts: [{ lab: 'dr-mario-basic', score, holds }] };
}

function read(text, { system = 'canvas', ...options } = {}) {
  return Gradebook.read(
    join(tempFolder({ 'a.csv': text }), 'a.csv'),
    { system },
    LABS,
    options.column,
  );
}

const canvas = (grades, heading = 'Lab 10 (502)') =>
  [
    `Student,ID,SIS User ID,SIS Login ID,Section,Lab 1 (501),${heading},Final Score`,
    ',,,,,,Manual Posting,',
    'Points Possible,,,,,10.00,100.00,(read only)',
    `"Néil, Zoë",1,007,zoe,A,9.50,${grades[0]},95`,
    `"Doe, Jane",2,008,jane,A,,${grades[1]},`,
    `"Doe, Jane",3,009,jane2,A,,${grades[2]},`,
    `=cmd(),4,010,cmd,A,,${grades[3]},`,
    '',
  ].join('\n');

const moodle = (grades) =>
  [
    'Identifier,Full name,Email address,Status,Grade,Maximum Grade,Last modified (grade),Feedback comments',
    `Participant 1,Zoë Néil,zoe@example.org,Submitted for grading - 2 hours late,${grades[0]},100.00,-,"Good,\nbut ""odd"""`,
    `Participant 2,Jane Doe,jane@example.org,Submitted for grading,${grades[1]},100.00,-,`,
    '',
  ].join('\n');

describe('a gradebook', () => {
  const CLASS = [
    outcome('1', 92.5),
    outcome('2', 0, ['It is empty.']),
    outcome('3', 80),
    outcome('9', 70),
  ];
  const [before, after] = [canvas(['', '55', 'EX', '']), canvas(['92.5', '55', 'EX', ''])];

  it('changes only the cells of grades that count, and lists the rest', () => {
    const { text, notes } = read(before).fill(CLASS);
    expect(text).to.equal(after);
    expect(notes).to.deep.equal([
      'Cells filled in under "Lab 10 (502)": 1.',
      'Held, so left as they were: s2 (2).',
      'Excused, so left as they were: s3 (3).',
      'Submissions that match no row: s9 (9).',
      'No submission: =cmd().',
    ]);
  });

  const semicolons = (text) =>
    text
      .replaceAll(/"([^"]*)"|,/g, (_, quoted) => quoted ?? ';')
      .replaceAll(/(\d)\.(\d)/g, '$1,$2');
  const savings = {
    'a byte order mark': (text) => `\uFEFF${text}`,
    CRLF: (text) => text.replaceAll('\n', '\r\n'),
    'semicolons and decimal commas': semicolons,
    'empty rows': (text) => `\n${text.replace('\n"Doe', '\n,,,,,,,\n\n"Doe')}`,
    'a title above the headings': (text) => `Autumn term\n${text}`,
  };
  for (const [name, save] of Object.entries(savings)) {
    it(`keeps its form when saved with ${name}`, () => {
      expect(read(save(before)).fill(CLASS).text).to.equal(save(after));
    });
  }

  it('fills a Moodle worksheet, and learns from it who is late', () => {
    const worksheet = read(moodle(['', '']), { system: 'moodle' });
    const { text, notes } = worksheet.fill([outcome('1', 88), outcome('2', 105)]);
    expect(text).to.equal(moodle([88, 105]));
    expect(notes).to.include('Above the maximum, which Moodle skips: s2 (2).');
    expect(['1', '2'].map((id) => worksheet.isLate({ id }))).to.deep.equal([true, false]);
  });

  it('takes --column for a worksheet in another language', () => {
    const german = (grade) => `ID;Name;Bewertung;Bestwertung\nTeilnehmer/in1;Zoë;${grade};100,00\n`;
    expect(() => read(german(''), { system: 'moodle' })).to.throw(/--column: .*"Bewertung"/);
    const { text } = read(german(''), { system: 'moodle', column: 'bewertung' }).fill(CLASS);
    expect(text).to.equal(german('92,5'));
  });

  it("matches a folder's name to a login, but Canvas's id to nothing but the ID", () => {
    const empty = canvas(['', '', '', '']);
    expect(read(empty, { system: 'plain' }).fill([outcome('Jane2', 7)]).text).to.equal(
      canvas(['', '', 7, '']),
    );
    expect(read(empty).fill([outcome('007', 7)]).text).to.equal(empty);
  });

  it('refuses to guess', () => {
    const unnamed = canvas(['', '', '', ''], 'Final project (502)');
    expect(() => read(unnamed)).to.throw(/--column: "Lab 1 \(501\)", "Final project \(502\)"/);
    expect(read(unnamed, { column: 'Final project' }).fill(CLASS).text).to.include('9.50,92.5,95');
    expect(() => read(before.replace('100.00', '20.00'))).to.throw(
      /out of 20, and the lab is out of 100/,
    );
    expect(() => read(moodle(['', '']))).to.throw(/is from Moodle, but the submissions are not/);
    expect(() => read('name,score\nann,1\n')).to.throw(/neither/);
    expect(() => read(Buffer.from(before, 'latin1'))).to.throw(/CSV UTF-8/);
  });
});
