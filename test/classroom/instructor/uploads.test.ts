import { join } from 'node:path';
import { expect } from 'chai';
import { unzipSync } from 'fflate';
import { feedbackZip } from '../../../classroom/instructor/course/feedback.ts';
import { Gradebook } from '../../../classroom/instructor/course/gradebook.ts';
import { findLab } from '../../../classroom/project/lab.ts';
import { tempFolder } from '../../support/arcade.ts';

const LABS = [{ lab: findLab('dr-mario-basic'), lines: [{ id: 'all', points: 100 }] }];
const CANVAS = 'Student,ID,Lab 10 (502)';
const MOODLE =
  'Identifier,Full name,Status,Group,Grade,Maximum Grade,Grade can be changed,Feedback comments';

function outcome(id, score, upload, name = `s${id}`) {
  const lists = { holds: [], questions: [], unmarked: [], lines: [], penalties: [], comments: [] };
  return {
    id,
    name,
    uploads: [upload],
    parts: [{ lab: 'dr-mario-basic', score, max: 100, ...lists }],
  };
}

/** What an export gives for a gradebook with these lines. */
function exported(lines, outcomes) {
  const book = Gradebook.read(join(tempFolder({ 'a.csv': lines.join('\n') }), 'a.csv'));
  const filled = book.fill(LABS, outcomes);
  const report = () => ({ html: 'A report', text: () => 'A report' });
  const { zip, notes } = feedbackZip(book.system, outcomes, report, filled.lacking);
  return {
    rows: filled.files.get('dr-mario-basic').trim().split('\n').slice(1),
    reports: Object.keys(zip ? unzipSync(zip) : {}),
    notes: [...filled.notes, ...notes].join('\n'),
  };
}

describe('what is uploaded', () => {
  it("has no report with a score that the gradebook won't have", () => {
    const outcomes = ['1', '2', '3', '4', '5'].map((id) =>
      outcome(id, 80, `s_${id}_90${id}_a.zip`),
    );
    const { reports, notes } = exported(
      [CANVAS, 'S,1,', 'S,2,80.00', 'S,3,95', 'S,4,EX'],
      outcomes,
    );
    expect(reports).to.deep.equal(['s_1_901_a.zip', 's_2_902_a.zip']);
    expect(notes).to.match(
      /feedback\.zip: 2\.\nReports kept back.*: s3 \(3\); s4 \(4\); s5 \(5\)\./,
    );
  });

  it('is named so that Canvas takes it', () => {
    const uploads = ['s_1_901_linked-list.zip', 's_2_902_my_links.md', 'team_1_3_903_Lab10.zip'];
    const outcomes = uploads.map((upload, at) => outcome(`${at + 1}`, 80, upload));
    expect(exported([CANVAS, 'S,1,', 'S,2,', 'S,3,'], outcomes).reports).to.deep.equal([
      's_1_901_report-linked-list.zip',
      's_2_902_my_report-links.md',
      'team-1_3_903_Lab10.zip',
    ]);
  });

  it('counts no 0 that Moodle may drop, and sends its report once the worksheet has it', () => {
    const { rows, reports, notes } = exported(
      [MOODLE, 'Participant 1,s1,,,,100,Yes,', 'Participant 2,s2,,,0.00,100,No,'],
      ['1', '2'].map((id) => outcome(id, 0, `s${id}_${id}_assignsubmission_file`)),
    );
    expect(rows).to.deep.equal(['Participant 1,s1,,,0,100,Yes,']);
    expect(reports).to.deep.equal(['s2_2_assignsubmission_file/report.html']);
    expect(notes).to.match(/"Grade": 0\.\nEnter their 0 by hand.*: s1 \(1\)\./);
  });

  it('is known before the export to lack a 0, unless the worksheet has it', () => {
    const lines = [MOODLE, 'Participant 1,s1,,,,100,Yes,', 'Participant 2,s2,,,0.00,100,Yes,'];
    const book = Gradebook.read(join(tempFolder({ 'a.csv': lines.join('\n') }), 'a.csv'));
    const dropped = (id) => book.zeroDroppedIn(LABS, outcome(id, 0, 'a'));
    expect([dropped('1'), dropped('2')]).to.deep.equal([['dr-mario-basic'], []]);
    expect(book.fill(LABS, [outcome('1', 5, 'a')]).lacking.size).to.equal(0);
  });

  it("counts no report for Moodle's default group, which gets no file", () => {
    const name = 'Default group';
    const { rows, reports, notes } = exported(
      [MOODLE, `Participant 1,s1,,${name},,100,Yes,`],
      [outcome(name, 80, `${name}_assignsubmission_file`, name)],
    );
    expect([rows.length, reports]).to.deep.equal([1, []]);
    expect(notes).to.match(/feedback\.zip: 0\.\n.*by hand: Default group/);
  });
});
