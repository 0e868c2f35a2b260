import { join } from 'node:path';
import { expect } from 'chai';
import { Gradebook } from '../../../classroom/instructor/course/gradebook.ts';
import { findLab } from '../../../classroom/project/lab.ts';
import { tempFolder } from '../../support/arcade.ts';

const LABS = [{ lab: findLab('dr-mario-basic'), lines: [{ id: 'all', points: 100 }] }];

function outcome(id, score, holds = []) {
  return {
    id,
    name: `s${id}`,
    parts: [{ lab: 'dr-mario-basic', score, holds, questions: holds, unmarked: [] }],
  };
}

function read(text, options = {}) {
  const book = Gradebook.read(join(tempFolder({ 'a.csv': text }), 'a.csv'), options);
  const fill = (outcomes, earlier?) => {
    const filled = book.fill(LABS, outcomes, earlier);
    return { ...filled, text: filled.files.get('dr-mario-basic') };
  };
  return { book, fill };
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

const MOODLE = 'Identifier,Full name,Status,Grade,Maximum Grade,Grade can be changed,Online text';
const row = (id, grade, status = 'Submitted', isOpen = 'Yes') =>
  `Participant ${id},s${id},${status},${grade},100.00,${isOpen},"Good,\nbut ""odd"""`;
const lines = (...rows) => `${rows.join('\n')}\n`;

describe('a gradebook', () => {
  const CLASS = [
    outcome('1', 92.5),
    outcome('2', 0, ['It is empty.']),
    outcome('3', 80),
    outcome('9', 70),
  ];
  const before = canvas(['', '55', 'EX', '']);
  const after = lines(
    'Student,ID,SIS User ID,SIS Login ID,Section,Lab 10 (502)',
    '"Néil, Zoë",1,007,zoe,A,92.5',
  );

  it("has only the lab's column and the rows whose grade counts, and lists the rest", () => {
    const { text, notes } = read(before).fill(CLASS);
    expect(text).to.equal(after);
    expect(notes).to.deep.equal([
      'Cells filled in under "Lab 10 (502)": 1.',
      'Held, so left as they were: s2 (2).',
      'Excused, so left as they were: s3 (3).',
      'Submissions that match no single row: s9 (9).',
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
    'two columns for the name': (text) =>
      text
        .replace('Student,', 'LastName,FirstName,')
        .replaceAll(/"(.*), (.*)"/g, '$1,$2')
        .replaceAll(/^(Points Possible|=cmd\(\)|(?=,))/gm, '$1,'),
  };
  for (const [name, save] of Object.entries(savings)) {
    it(`keeps its form when saved with ${name}`, () => {
      expect(read(save(before)).fill(CLASS).text).to.equal(save(after));
    });
  }

  it('is read past a title and empty rows', () => {
    const text = `Autumn term\n\n${before.replace('\n"Doe', '\n,,,,,,,\n\n"Doe')}`;
    expect(read(text).fill(CLASS).text).to.equal(after);
  });

  it('leaves what Canvas has excused or not assigned, even with --replace', () => {
    const { text } = read(canvas(['50', '', 'EX', 'N/A']), { replace: true }).fill([
      ...CLASS,
      outcome('4', 1),
    ]);
    expect(text).to.equal(after);
  });

  it('counts no cell that Moodle would drop, and notes late work and drafts', () => {
    const { book, fill } = read(
      lines(MOODLE, row(1, '', 'Draft - 2 hours late'), row(2, ''), row(3, '', 'Submitted', 'No')),
    );
    const { text, notes } = fill([outcome('1', 88), outcome('2', 105), outcome('3', 5)]);
    expect(text).to.equal(lines(MOODLE, row(1, 88, 'Draft - 2 hours late')));
    expect(notes).to.deep.equal([
      'Cells filled in under "Grade": 1.',
      'Graded, though still a draft: s1 (1).',
      'Above the maximum, so Moodle would drop the grade: s2 (2).',
      'Locked, so Moodle would drop the grade: s3 (3).',
    ]);
    expect(['1', '2'].map((id) => book.match(outcome(id, 0)).people[0].isLate)).to.deep.equal([
      true,
      false,
    ]);
  });

  it('counts a score that has changed since an earlier file, and says when Moodle would skip it', () => {
    const [old, fresh] = ['', '60.00'].map((grade) => read(lines(MOODLE, row(1, grade))));
    const { written } = old.fill([outcome('1', 60)]);
    expect(old.fill([outcome('1', 60)], written).notes).to.deep.equal([
      'Cells filled in under "Grade": 1.',
    ]);
    expect(old.fill([outcome('1', 70)], written).notes.join()).to.match(
      /"Grade": 1\.,If you have imported.*a fresh one.*up to 1\.$/,
    );
    expect(fresh.fill([outcome('1', 70)], written).notes).to.deep.equal([
      'Cells filled in under "Grade": 1.',
    ]);
  });

  it("takes --column for a worksheet in another language, finds its groups, and says what it can't read", () => {
    const german = (grade) =>
      `ID;Name;Gruppe;Bewertung;Bestwertung\nTeilnehmer/in1;Zoë;Rot;${grade};100,00\n`;
    expect(() => read(german('')).fill(CLASS)).to.throw(/--column: .*"Bewertung"/);
    const { text, notes } = read(german(''), { column: 'bewertung' }).fill([
      { ...outcome('7', 92.5), name: 'Rot' },
    ]);
    expect(text).to.equal(german('92,5'));
    expect(notes.join()).to.include("Lateness and drafts can't be read");
  });

  it("matches a folder's name to a login, but Canvas's id to nothing but the ID", () => {
    const { book } = read(before);
    const rowsOf = (id, name = id) => book.match({ id, name }).people.map((person) => person.id);
    expect([rowsOf('Jane2'), rowsOf('7'), rowsOf('007', 'zoe')]).to.deep.equal([['3'], ['1'], []]);
    expect(
      read(before.replace('008', '07')).book.match({ id: '7', name: '7' }).people,
    ).to.deep.equal([]);
  });

  it('refuses to guess', () => {
    const fill = (text, options?) => () => read(text, options).fill(CLASS);
    for (const title of ['Midterm Exam', 'Lab 10 Quiz', 'Collab 10', 'Lab 10b']) {
      expect(fill(`Student,ID,${title} (5)\nZoë,1,`), title).to.throw(/no single column.*--column/);
    }
    const unnamed = canvas(['', '', '', ''], 'Final project (502)');
    expect(fill(unnamed)).to.throw(/--column: "Lab 1 \(501\)", "Final project \(502\)"/);
    expect(fill(unnamed, { column: 'Final project' })().text).to.include('zoe,A,92.5');
    expect(fill(before.replace('100.00', '20.00'))).to.throw(
      /out of 20, and the lab is out of 100/,
    );
    expect(fill('name,score\nann,1\n')).to.throw(/neither/);
    expect(fill(Buffer.from(before, 'latin1'))).to.throw(/CSV UTF-8/);
  });
});
