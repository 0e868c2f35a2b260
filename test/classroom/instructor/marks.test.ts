import { appendFileSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'chai';
import fc from 'fast-check';
import { graded, notGraded } from '../../../classroom/grader/grading/results.ts';
import {
  appendMarks,
  readMarksFile,
  readMarksFiles,
} from '../../../classroom/instructor/class-run/marks-files.ts';
import { decide } from '../../../classroom/instructor/results/decisions.ts';
import { Marks } from '../../../classroom/instructor/results/marks.ts';
import {
  overruledRows,
  resultsOf,
  rulingsOfMarks,
  rulingsOfRows,
  subjectOf,
} from '../../../classroom/instructor/results/rulings.ts';
import { tempFolder } from '../../support/arcade.ts';

const doubt = { test: 't', kind: 'evidence', message: 'Not seen.' };
const SMALL = { id: 'small', points: 60, title: 'Small', earned: 60, failures: [] };
const LARGE = { id: 'large', points: 40, title: 'Large', earned: 0, failures: [] };
const STYLE = { id: 'style', points: 10, title: 'Style', earned: 0, failures: [], isManual: true };
const HALF = { ...graded([SMALL, LARGE]), work: 'first' };
const DOUBTFUL = { ...graded([SMALL, { ...LARGE, failures: [doubt] }]), work: 'first' };
const BROKEN = { ...notGraded('ungradable', 'It does not build.', [SMALL, LARGE]), work: 'first' };

let count = 0;
function mark(by, decision, grade = HALF) {
  const about = { work: grade.work, result: resultsOf(grade)[subjectOf(decision)] };
  const at = new Date(1e12 + 1000 * ++count).toISOString();
  return { version: 1, id: `m${count}`, by, at, student: 's', lab: 'sums', about, ...decision };
}
const set = (by, points, more = {}, grade = HALF) =>
  mark(by, { kind: 'line', line: 'large', points, text: '', ...more }, grade);
const adjust = (by, amount, more = {}, grade = HALF) =>
  mark(by, { kind: 'comment', text: 'Because', amount, unit: 'points', ...more }, grade);
function aboutNobody(by, decision) {
  const { student: _, lab: __, about: ___, ...rest } = mark(by, decision);
  return rest;
}
const undo = (by, { id }) => aboutNobody(by, { kind: 'undo', mark: id });
const word = (by, amount, more = {}) =>
  aboutNobody(by, {
    kind: 'wording',
    remark: 'r',
    text: 'Untidy',
    amount,
    unit: 'points',
    ...more,
  });
const give = (by, more = {}) => mark(by, { kind: 'remark', remark: 'r', ...more });

/** The rows were written about `then`. */
function decided(marks, grade = HALF, rows = [], then = grade) {
  const most = new Map(grade.lines.map(({ id, points }) => [id, points]));
  const [all, whose] = [new Marks(marks), { student: 's', lab: 'sums' }];
  const own = rulingsOfMarks(all, whose, most);
  const rulings = [...rulingsOfRows(grade, rows, decide(then, own).history), ...own];
  return decide(grade, rulings, 'release', overruledRows(all, whose)).decided;
}
/** The score that would be exported, or else the kinds of question that hold it. */
function exported(...values) {
  const { holds, questions, score } = decided(...values);
  return holds.length > 0 ? questions.map(({ kind }) => kind).join() || 'unmarked' : score;
}
const RELEASE_ROW = { line: 'release', points: 0, reason: 'Seen' };

describe("markers' decisions", () => {
  it("don't release the grader's failure as a 0", () => {
    const failed = { ...notGraded('error', 'It slipped.', [SMALL, LARGE]), work: 'first' };
    const waiver = { line: 'uml', points: 0, reason: 'On paper' };
    expect(exported([], failed, [waiver, RELEASE_ROW])).to.equal('error');
    const bonus = (unit) => [adjust('Ann', 10, { unit }, failed)];
    expect(exported(bonus('score'), failed, [RELEASE_ROW])).to.equal('error');
    expect(exported(bonus('maximum'), failed, [RELEASE_ROW])).to.equal(10);
  });

  it('adjust in points, and in per cent of the score or of the maximum', () => {
    const marks = [
      adjust('Ann', -10),
      adjust('Ann', -10, { unit: 'score' }),
      adjust('Ann', 3, { unit: 'maximum' }),
    ];
    expect(exported(marks)).to.equal(60 - 10 - 5 + 3);
    expect(decided(marks).comments[1]).to.deep.equal({
      text: 'Because',
      points: -5,
      share: '−10% of the score',
    });
  });

  it('end a hold only by answering it', () => {
    const others = [adjust('Ann', -5), adjust('Ann', 0), mark('Ann', { kind: 'done' })];
    expect(exported(others, DOUBTFUL)).to.equal('evidence');
    expect(exported([set('Ann', 30)], DOUBTFUL)).to.equal(90);
    // A stored release names the line, and so outlasts any change to the hold's words.
    const stored = mark('Ann', { kind: 'release', holds: ['evidence: large'], text: '' }, DOUBTFUL);
    expect(exported([stored], DOUBTFUL)).to.equal(60);
    const release = mark('Ann', { kind: 'release', holds: ['ungradable: '], text: '' }, BROKEN);
    expect(exported([release], BROKEN)).to.equal(0);
    expect(exported([release], { ...BROKEN, work: 'second' })).to.equal('ungradable');
  });

  it("never turn the grader's failure into a 0 by a penalty", () => {
    const failed = { ...notGraded('error', 'A slip.', [SMALL, LARGE]), work: 'first' };
    const release = mark('Ann', { kind: 'release', holds: ['error: '], text: '' }, failed);
    expect(exported([release, adjust('Ann', -3, {}, failed)], failed)).to.equal('error');
    expect(exported([release, adjust('Ann', 70, {}, failed)], failed)).to.equal(70);
  });

  it('hold the grade when they disagree, until one settles it with both in view', () => {
    const [ann, bo] = [set('Ann', 40), set('Bo', 10)];
    expect(exported([ann, bo])).to.equal('disagreement');
    expect(exported([ann, bo], HALF, [RELEASE_ROW]), 'with a release').to.equal('disagreement');
    expect(exported([ann, set('Bo', 40)])).to.equal(100);
    expect(exported([ann], HALF, [{ line: 'large', points: 5, reason: 'A row' }])).to.equal(
      'disagreement',
    );

    const replaces = [ann.id, bo.id];
    const settled = set('Cy', 10, { replaces });
    expect(exported([ann, bo, settled])).to.equal(70);
    expect(exported([ann, bo, settled, set('Di', 40, { replaces })]), 'settled both ways').to.equal(
      'disagreement',
    );
    expect(exported([ann, bo, settled, undo('Ann', settled)])).to.equal('disagreement');
  });

  it('hold the grade when two adjust it, neither knowing of the other', () => {
    const ann = adjust('Ann', -5);
    expect(exported([ann, adjust('Bo', -5)])).to.equal('crossed');
    expect(exported([ann, adjust('Bo', -5, { saw: [ann.id] })])).to.equal(50);
    const release = mark('Ann', { kind: 'release', holds: ['ungradable: '], text: '' }, BROKEN);
    expect(exported([release, adjust('Bo', 85, {}, BROKEN)], BROKEN)).to.equal('crossed');
  });

  it('are about one version of the work', () => {
    const second = { ...HALF, work: 'second' };
    const [line, comment] = [set('Ann', 40), adjust('Ann', 0)];
    expect(exported([line], second)).to.equal('override');
    expect(exported([line, set('Bo', 10, {}, second)], second)).to.equal(70);
    expect(decided([comment], second)).to.deep.include({
      holds: [],
      comments: [],
      looks: ['A comment on an earlier submission is left out: Because'],
    });
    const mended = { ...graded([SMALL, { ...LARGE, earned: 40 }]), work: 'first' };
    const bug = mark('Ann', { kind: 'remark', remark: 'unlisted-bug', line: 'large' });
    expect([exported([bug]), exported([bug], mended)]).to.deep.equal([57, 'override']);
    const shrunk = { ...graded([SMALL, { ...LARGE, points: 20 }]), work: 'first' };
    expect(exported([line], shrunk, [RELEASE_ROW])).to.equal('mark');
  });

  it('count nowhere once they are out of date, and say what was beside what is', () => {
    const mended = { ...graded([SMALL, { ...LARGE, earned: 40 }, STYLE]), work: 'second' };
    const old = [
      set('Ann', 25, { text: 'Nearly' }),
      adjust('Ann', 10),
      set('Ann', 8, { line: 'style' }),
    ];
    const part = decided(old, mended);
    expect(part).to.deep.include({ score: 100, comments: [], unmarked: ['style'] });
    expect(part.lines.map(({ earned }) => earned)).to.deep.equal([60, 40, 0]);
    expect(part.overrides.map(({ isStale }) => isStale)).to.deep.equal([true, true, true]);
    expect(part.holds[0]).to.match(/"large, 25" is not counted.* was 0 of 40.* is 40 of 40/);
  });

  it('are not brought back by a release that was meant for another hold', () => {
    const again = { ...DOUBTFUL, work: 'second' };
    expect(exported([adjust('Ann', 10)], again, [RELEASE_ROW])).to.equal('override');
  });

  it('settle with a row of overrides.csv, until they are undone or the row is edited', () => {
    const [ann, row] = [set('Ann', 1), { line: 'large', points: 2, reason: 'A row' }];
    const rows = decided([ann], HALF, [row]).questions[0].rows.map(({ id }) => id);
    const settled = set('Ann', 1, { replaces: [ann.id], rows });
    expect(exported([ann, settled], HALF, [row])).to.equal(61);
    const changed = set('Ann', 3, { replaces: [settled.id] });
    expect(exported([ann, settled, changed], HALF, [row])).to.equal(63);
    expect(exported([ann, settled, undo('Ann', settled)], HALF, [row])).to.equal('disagreement');
    expect(exported([ann, settled], HALF, [{ ...row, points: 5 }])).to.equal('disagreement');
  });

  it('take the place of a row that is out of date', () => {
    const [second, row] = [
      { ...HALF, work: 'second' },
      { line: 'large', points: 2, reason: 'Old' },
    ];
    const rows = decided([], second, [row], HALF).questions[0].rows.map(({ id }) => id);
    expect(exported([set('Ann', 9, { rows }, second)], second, [row], HALF)).to.equal(69);
  });

  it('hold the grade when two each give a remark of their own, neither knowing of the other', () => {
    const remarks = [word('Ann', -2), word('Bo', -3, { remark: 'other' })];
    const ann = give('Ann');
    const bo = (more = {}) => give('Bo', { remark: 'other', ...more });
    expect(exported([...remarks, ann, bo()])).to.equal('crossed');
    expect(exported([...remarks, ann, adjust('Bo', -3)])).to.equal('crossed');
    expect(exported([...remarks, ann, bo({ saw: [ann.id] })])).to.equal(55);
    expect(exported([...remarks, ann, give('Bo'), bo()]), 'Bo gave both').to.equal(55);
  });

  it('are undone from the last back, and taking one back is a decision too', () => {
    const [line, remark] = [set('Ann', 40), give('Ann')];
    const marks = [line, remark, undo('Ann', remark), adjust('Bo', 1)];
    const steps = [1, 2, 3, 4].map(() => {
      const last = new Marks(marks).lastOf('Ann', 's');
      marks.push(...last.map((each) => ({ ...undo('Ann', each), isStepBack: true })));
      return last;
    });
    expect(steps).to.deep.equal([[marks[2]], [remark], [line], []]);
  });

  it('say what a penalty is for, though the marker gave no reason', () => {
    const rows = [{ line: 'uml', points: 6, reason: '' }];
    expect(decided([], HALF, rows).penalties[0].reason).to.include('the diagram');
  });

  it('share a remark, which counts once and changes for all', () => {
    const first = word('Ann', -2);
    const marks = [first, give('Ann'), give('Bo')];
    const replaces = [first.id];
    const changed = word('Bo', -4, { replaces });
    expect(exported(marks)).to.equal(58);
    expect(exported([...marks, changed])).to.equal(56);
    expect(exported([...marks, changed, undo('Ann', changed)])).to.equal(58);
    expect(exported([first, give('Ann'), changed, word('Cy', -1, { replaces })])).to.equal('mark');
    expect(exported([give('Bo')]), "without Ann's file").to.equal('mark');
  });

  it('leave a grade out until each line that a person marks has its points', () => {
    const grade = { ...graded([SMALL, LARGE, STYLE]), work: 'first' };
    expect(exported([], grade, [RELEASE_ROW])).to.equal('unmarked');
    expect(exported([set('Ann', 0, { line: 'style' }, grade)], grade)).to.equal(60);
    expect(exported([], grade, [{ line: 'style', points: 7, reason: 'Neat' }])).to.equal(67);
  });

  it('come out the same whatever the clocks said, and however the files are put together', () => {
    const [ann, bo, first] = [set('Ann', 40), set('Bo', 10), word('Ann', -2)];
    const undone = undo('Bo', bo);
    const pool = [
      ann,
      bo,
      undone,
      undo('Ann', undone),
      set('Cy', 25, { replaces: [ann.id, bo.id] }),
      first,
      word('Bo', -4, { replaces: [first.id] }),
      give('Ann'),
      give('Bo'),
      adjust('Ann', -10, { unit: 'score' }),
      adjust('Bo', 2),
    ];
    const outcome = (marks) => (decided(marks).holds.length > 0 ? 'held' : decided(marks).score);
    fc.assert(
      fc.property(fc.shuffledSubarray(pool), (some) => {
        const others = some.map((each, index) => ({ ...each, at: new Date(index).toISOString() }));
        expect(outcome([...others, ...others])).to.equal(outcome(some));
      }),
      { seed: 1, numRuns: 300 },
    );
  });
});

describe("a marker's file", () => {
  const [first, second, third] = ['One', 'Très bien', 'Zoë'].map((text) =>
    adjust('Ann', 1, { text }),
  );
  const clean = `${JSON.stringify(first)}\n${JSON.stringify(second)}\n`;
  const fileOf = (content) => join(tempFolder({ 'ann.jsonl': content }), 'ann.jsonl');

  const savings = {
    'as UTF-16': Buffer.from(`\uFEFF${clean}`, 'utf16le'),
    'as UTF-16 with the high byte first': Buffer.from(`\uFEFF${clean}`, 'utf16le').swap16(),
    'with CR line ends': clean.replaceAll('\n', '\r'),
    'with a byte order mark and CRLF': `\uFEFF${clean.replaceAll('\n', '\r\n')}`,
    'with no last line end': clean.trim(),
  };
  for (const [name, content] of Object.entries(savings)) {
    it(`is read whole, and only added to, once it is saved ${name}`, () => {
      const file = fileOf(content);
      appendMarks(file, [third]);
      expect(readMarksFile(file)).to.deep.equal([first, second, third]);
      expect(readFileSync(file).indexOf(content)).to.equal(0);
    });
  }

  const slips = {
    'is cut short': clean.slice(0, -9),
    'has a typo': clean.trim().replace('"Très', 'Très'),
    'has a mistyped field': clean.replace(/"about"(?=.*\n$)/, '"abuot"'),
    'is in a code page': Buffer.from(clean, 'latin1'),
  };
  for (const [name, content] of Object.entries(slips)) {
    it(`is refused, and never cut, if its last line ${name}`, () => {
      const file = fileOf(content);
      expect(() => readMarksFile(file)).to.throw(/ann\.jsonl, line 2, is/);
      appendMarks(file, [third]);
      expect(readFileSync(file).indexOf(content)).to.equal(0);
    });
  }

  it('is read under the name that an editor gave it, and refused beside a copy that differs', () => {
    const read = (files) => [...readMarksFiles(tempFolder(files)).values()].flat();
    expect(read({ 'ann.jsonl.txt': clean })).to.deep.equal([first, second]);
    expect(() => read({ 'a.jsonl': clean, 'b.jsonl': clean.replace('One', 'Two') })).to.throw(
      /a\.jsonl and .*b\.jsonl have two versions/,
    );
  });

  it('is refused if a line is damaged, or of a later version', () => {
    const file = join(tempFolder(), 'ann.jsonl');
    appendMarks(file, [adjust('Ann', 1)]);
    appendFileSync(file, '<<<<<<< HEAD\n');
    expect(() => readMarksFile(file)).to.throw(/ann\.jsonl, line 2, is damaged/);
    writeFileSync(file, JSON.stringify({ ...adjust('Ann', 1), version: 2 }));
    expect(() => readMarksFile(file)).to.throw('a later version');
  });
});
