import { join } from 'node:path';
import { expect } from 'chai';
import {
  expectNoRowsAstray,
  readOverrides,
} from '../../../classroom/instructor/course/overrides.ts';
import { tempFolder } from '../../support/arcade.ts';

const STUDENTS = [{ id: '007' }, { id: 'zoë' }, { id: '=cmd()' }];
const LABS = [
  { lab: { id: 'basic', penalties: { uml: 10 } }, lines: [{ id: 'rotate', points: 7 }] },
  { lab: { id: 'extra', penalties: { uml: 0 } }, lines: [{ id: 'sound', points: 3 }] },
];

const read = (text) => readOverrides(join(tempFolder({ 'o.csv': text }), 'o.csv'), STUDENTS, LABS);
const readRows = (...rows) => read(['student,line,points,reason', ...rows].join('\n'));

describe('overrides.csv', () => {
  const clean =
    'student,line,points,reason\n007,rotate,3.5,"Très bien, almost"\nzoë,adjustment,-2,Bug\n';
  const savings = {
    'as it is written': clean,
    'with a byte order mark and CRLF': `\uFEFF${clean.replaceAll('\n', '\r\n')}`,
    'in UTF-16': Buffer.from(`\uFEFF${clean}`, 'utf16le'),
    'with semicolons and decimal commas':
      'student;line;points;reason\n007;rotate;3,5;Très bien, almost\nzoë;adjustment;-2,0;Bug',
    'with empty rows': `\n${clean.replace('\nzoë', '\n,,,\n\nzoë')},,,\n`,
    'with accents in two parts, and no leading zeros': clean
      .replace('zoë', 'zoë'.normalize('NFD'))
      .replace('007', '7'),
    'with columns that only begin like ours':
      'student name,student,line,points before,points,reason\nA,007,rotate,0,3.5,"Très bien, almost"\nB,zoë,adjustment,9,-2,Bug',
    'with other columns, order and case':
      'Reason,Name,Points,Line,Student\n"Très bien, almost",A, 3.5 ,Rotate,007\nBug,B,−2,ADJUSTMENT,zoë',
  };
  for (const [name, text] of Object.entries(savings)) {
    it(`is read ${name}`, () => {
      expect(read(text)).to.deep.equal([
        { student: '007', lab: 'basic', line: 'rotate', points: 3.5, reason: 'Très bien, almost' },
        { student: 'zoë', lab: 'extra', line: 'adjustment', points: -2, reason: 'Bug' },
      ]);
    });
  }

  it('takes a lab before a line, a cost with either sign, and an id as grades.csv writes it', () => {
    expect(readRows("'=cmd(),basic/uml,-4,A photograph")).to.deep.equal([
      { student: '=cmd()', lab: 'basic', line: 'uml', points: 4, reason: 'A photograph' },
    ]);
  });

  it('stops at a conflicted copy that has a row of its own', () => {
    const beside = (name, text) => () =>
      expectNoRowsAstray(
        join(tempFolder({ [name]: text }), 'overrides.csv'),
        read(clean),
        STUDENTS,
        LABS,
      );
    for (const name of [
      "overrides (Bo's conflicted copy 2030-01-01).csv",
      'overrides.sync-conflict-20300101-120000-ABC.csv',
      'overrides-LAPTOP.csv',
      'Copy of overrides.csv',
    ]) {
      expect(beside(name, `${clean}007,sound,1,Quiet`)).to.throw(
        `${name} has rows that overrides.csv lacks: 007, sound, 1.`,
      );
      expect(beside(name, clean)).not.to.throw();
    }
    expect(beside('overrides 2.csv', 'Half a fi')).to.throw('move the copy');
    expect(beside('~$overrides.csv', "Excel's lock")).not.to.throw();
  });

  it('names every row that is wrong', () => {
    const rows = {
      'bob,rotate,1,x': /row 2: No student has the id "bob"/,
      '007,spin,1,x': /row 3: There is no line "spin"/,
      '007,rotate,8,x': /row 4: "rotate" takes 0 to 7 points/,
      '007,rotate,,x': /row 5: The points "" are not a number/,
      '007,rotate,1,': /row 6: It has no reason/,
      '007,rotate,3,5,Half': /row 7: It has more cells than headings/,
      '007,sound,1,x\n007,sound,2,y': /row 9: An earlier row already sets "sound"/,
      '007,release,5,x': /row 10: "release" takes no points/,
    };
    for (const message of Object.values(rows)) {
      expect(() => readRows(...Object.keys(rows))).to.throw(message);
    }
    expect(() => read('007,rotate,1,x')).to.throw(/needs a row of headings/);
  });
});
