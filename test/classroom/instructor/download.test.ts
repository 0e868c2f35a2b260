import { join } from 'node:path';
import { expect } from 'chai';
import { findLab } from '../../../classroom/project/lab.ts';
import { openDownload } from '../../../classroom/instructor/course/download.ts';
import { readSubmission } from '../../../classroom/grader/node/read-submission.ts';
import { tempFolder } from '../../support/arcade.ts';
import { under, zipOf } from '../../support/zips.ts';

const [BASIC, EXTRA] = ['dr-mario-basic', 'dr-mario-extra'].map(findLab);
const work = (code) => ({ 'src/index.ts': code });
const codeOf = ({ files }, lab = BASIC) =>
  files.has(`${lab.id}/src/index.ts`)
    ? Buffer.from(files.get(`${lab.id}/src/index.ts`)).toString()
    : undefined;

/** The system, and `[id, name, late, code]` for each student. */
async function listed(path) {
  const download = await openDownload(path);
  const students = [];
  for (const { id, name, isLate, read } of download.students) {
    students.push([id, name, isLate, codeOf(await read(BASIC))]);
  }
  download.close();
  const system = download.isSingle ? 'single' : (download.system?.name.toLowerCase() ?? 'plain');
  return [system, ...students];
}

const zipped = (files, name = 'submissions.zip') =>
  join(tempFolder({ [name]: zipOf(files) }), name);

describe("a class's download", () => {
  const downloads = {
    Canvas: [
      {
        'doejane_11_901_Lab10-2.zip': zipOf(work('a')),
        'doejane_12_902_Lab10.zip': zipOf(work('b')),
        'o_néil_zoë_LATE_13_903_my_2_3_game.zip': zipOf(work('c')),
        'o_néil_zoë_LATE_13_904_README.txt': 'Hello',
        'typist_14_text.html': 'Sorry',
      },
      [
        'canvas',
        ['11', 'doejane', false, 'a'],
        ['12', 'doejane', false, 'b'],
        ['13', 'o_néil_zoë', true, 'c'],
        ['14', 'typist', false, undefined],
      ],
    ],
    'anonymous Canvas': [
      {
        'anon_a1B2c_901_Lab10.zip': zipOf(work('a')),
        'LATE_anon_77_902_Lab10.zip': zipOf(work('b')),
      },
      ['canvas', ['77', 'anon', true, 'b'], ['a1B2c', 'anon', false, 'a']],
    ],
    Moodle: [
      {
        'Jane Doe_21_assignsubmission_file_/Lab10.zip': zipOf(work('a')),
        'Jane Doe_21_assignsubmission_onlinetext_/onlinetext.html': 'Hello',
        'Participant_22_assignsubmission_file/src/index.ts': 'b',
        'Zoë O_Néil_23_assignsubmission_file_Lab10.zip': zipOf(work('c')),
      },
      [
        'moodle',
        ['21', 'Jane Doe', false, 'a'],
        ['22', 'Participant', false, 'b'],
        ['23', 'Zoë O_Néil', false, 'c'],
      ],
    ],
    'folders and zips': [
      {
        ...under('ann/', work('a')),
        'bo.zip': zipOf(work('b')),
        'cy-Lab10-2.zip': zipOf(work('c')),
        'cy-Lab10Extra.zip': zipOf(work('x')),
        'di/notes.txt': '',
        'README.md': 'Section 2',
      },
      [
        'plain',
        ['ann', 'ann', false, 'a'],
        ['bo', 'bo', false, 'b'],
        ['cy', 'cy', false, 'c'],
        ['di', 'di', false, undefined],
      ],
    ],
  };
  for (const [name, [files, expected]] of Object.entries(downloads)) {
    it(`is read from ${name}: zipped, unzipped, or zipped again in a folder`, async () => {
      for (const path of [zipped(files), tempFolder(files), zipped(under('download/', files))]) {
        expect(await listed(path)).to.deep.equal(expected);
      }
    });
  }

  it("is not mistaken for one student's work", async () => {
    const singles = [
      tempFolder({ ...work('a'), 'shot_2030_01_05.png': '' }),
      tempFolder({ ...under('game/', work('a')), 'README.md': '' }),
      tempFolder({
        ...under('dr-mario-basic/', work('a')),
        ...under('dr-mario-extra/', work('x')),
      }),
      tempFolder({ 'Lab10-2.zip': zipOf(work('a')), 'Lab10Extra-1.zip': zipOf(work('x')) }),
      zipped({ ...under('new/', work('a')), ...under('backup/', work('b')) }),
      zipped({ ...under('x/labs/dr-mario-basic/', work('a')), 'x/framework/index.ts': '' }),
    ];
    for (const path of singles) {
      const [system, student] = await listed(path);
      expect([system, student[3]], path).to.deep.equal(['single', 'a']);
    }
  });

  it('gives each of two zips to its own lab, whatever their suffixes', async () => {
    const files = {
      'doe_1_2_Lab10-2.zip': zipOf(under('dr-mario-basic/', work('basic'))),
      'doe_1_3_Lab10Extra-1.zip': zipOf({
        ...under('dr-mario-extra/', work('extra')),
        ...under('dr-mario-basic/', work('basic, changed for the extra')),
      }),
    };
    const [student] = (await openDownload(tempFolder(files))).students;
    const [basic, extra] = [await student.read(BASIC), await student.read(EXTRA)];
    expect([codeOf(basic), basic.holds]).to.deep.equal(['basic', []]);
    expect([codeOf(extra, EXTRA), extra.holds]).to.deep.equal(['extra', []]);
    expect(codeOf(extra)).to.equal('basic, changed for the extra');
  });

  it('never passes over a zip that is named for the extra lab', async () => {
    const extraOf = async (files) => {
      const uploads = { 'doe_1_2_Lab10.zip': zipOf(work('basic')), ...files };
      return (await openDownload(tempFolder(uploads))).students[0].read(EXTRA);
    };
    const named = (files) => extraOf({ 'doe_1_3_Lab10Extra.zip': zipOf(files) });
    expect((await extraOf({})).isAbsent).to.equal(true);
    expect(codeOf(await named(under('Dr Mario/', work('extra'))), EXTRA)).to.equal('extra');
    expect((await named({ 'src/game.ts': '' })).isAbsent).to.equal(false);
    expect((await named({})).isAbsent).to.equal(false);
  });

  it('takes the base of a single extra folder from beside it', async () => {
    const folder = tempFolder({
      ...under('mine/', work('x')),
      ...under('dr-mario-basic/', work('a')),
    });
    expect(codeOf(await readSubmission(EXTRA, join(folder, 'mine')))).to.equal('a');
  });
});
