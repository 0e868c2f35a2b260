import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'chai';
import { paperworkOf } from '../../../classroom/grader/grading/penalties.ts';
import { readmeTemplate } from '../../../classroom/project/readme.ts';
import { findLab } from '../../../classroom/project/lab.ts';
import { readSubmission } from '../../../classroom/grader/node/read-submission.ts';
import { tempFolder } from '../../support/arcade.ts';
import { gradeFiles } from '../../support/grading.ts';
import { under, zipOf } from '../../support/zips.ts';

const MB = 1024 * 1024;
const LAB = findLab('dr-mario-basic');
const WORK = {
  'README.md': 'No known bugs.',
  'diagrams/classes.puml': '@startuml\nclass Game\n@enduml',
  'src/index.ts': "export * from './pill/pill.ts';",
  'src/pill/pill.ts': 'export const pill = 1;',
};
const FOUND = under('dr-mario-basic/', WORK);

const textsOf = ({ files }) =>
  Object.fromEntries([...files].map(([path, bytes]) => [path, Buffer.from(bytes).toString()]));
const readFile = (name, bytes) => readSubmission(LAB, join(tempFolder({ [name]: bytes }), name));
const readZip = (files) => readFile('upload.zip', zipOf(files));

/** Changes the zip's list of entries, which is what a reader goes by. */
function withHeaders(zip, change) {
  const signature = Buffer.from('PK\x01\x02', 'latin1');
  for (let at = zip.indexOf(signature); at >= 0; at = zip.indexOf(signature, at + 1)) {
    change(zip.subarray(at));
  }
  return zip;
}

describe('reading a submission', () => {
  const clutter = {
    '__MACOSX/Lab10/src/._index.ts': 'x',
    '__MACOSX/Lab10/src/index.ts': 'x',
    '.git/src/index.ts': 'x',
    'node_modules/p5/src/index.ts': 'x',
  };
  const project = {
    'package.json': '{}',
    'README.md': 'Install Node.',
    'framework/index.ts': 'x',
    'classroom/grader/rubric/index.ts': 'x',
    'labs/noverlap/src/index.ts': 'x',
    'labs/noverlap/README.md': 'x',
    ...under('labs/dr-mario-basic/', {
      ...WORK,
      'lab.json': '{ "submission": "Lab10" }',
      'contract.ts': 'edited',
      'cover.svg': '<svg/>',
      'ASSIGNMENT.md': 'x',
      'rubric/1.rubric.ts': 'edited',
    }),
    'labs/noverlap/lab.json': '{ "submission": "Lab1" }',
  };
  const layouts = {
    'what pack writes': FOUND,
    "the inside of the lab's folder": WORK,
    'an extra folder or two, with spaces and accents': under('Mes études/TP final/', WORK),
    'a renamed folder': under('Lab 10 (final)/', WORK),
    'clutter beside it': { ...under('Lab10/', WORK), ...clutter },
    'the whole project': under('my labs/', { ...project, ...clutter }),
    'the project, with its own packed zip': { ...project, 'Lab10.zip': zipOf(FOUND) },
    'a zip in a zip': { 'Lab10.zip': zipOf(FOUND) },
    'a README and a diagram beside the folder': {
      'README.md': WORK['README.md'],
      'diagrams/classes.puml': WORK['diagrams/classes.puml'],
      'game/src/index.ts': WORK['src/index.ts'],
      'game/src/pill/pill.ts': WORK['src/pill/pill.ts'],
    },
    'code with no src around it': Object.fromEntries(
      Object.entries(WORK).map(([path, text]) => [path.replace('src/', ''), text]),
    ),
  };
  for (const [name, files] of Object.entries(layouts)) {
    it(`finds the lab in ${name}, zipped or not`, async () => {
      for (const found of [await readZip(files), await readSubmission(LAB, tempFolder(files))]) {
        expect(textsOf(found)).to.deep.equal(FOUND);
        expect(found.holds).to.deep.equal([]);
      }
    });
  }

  it('takes backslashes for slashes', async () => {
    const files = Object.entries(FOUND).map(([path, text]) => [path.replaceAll('/', '\\'), text]);
    expect(textsOf(await readZip(new Map(files)))).to.deep.equal(FOUND);
  });

  it('reads accents in a zip that does not declare UTF-8', async () => {
    const zip = withHeaders(zipOf({ ...WORK, 'src/pièce.ts': '' }), (header) =>
      header.writeUInt16LE(0, 8),
    );
    expect(textsOf(await readFile('a.zip', zip))).to.have.property('dr-mario-basic/src/pièce.ts');
  });

  it("never takes the project's README or the lab's cover for the student's", async () => {
    const bare = Object.entries(project).filter(([path]) => !/basic\/(README|diagrams)/.test(path));
    expect(Object.keys(textsOf(await readZip(new Map(bare))))).to.have.members([
      'dr-mario-basic/src/index.ts',
      'dr-mario-basic/src/pill/pill.ts',
    ]);
  });

  it('finds a README under any usual name, in any usual encoding', async () => {
    const { 'README.md': text, ...rest } = WORK;
    const penaltiesWith = async (readme) =>
      paperworkOf(LAB, (await readZip({ ...rest, ...readme })).files).penalties.map(({ id }) => id);
    for (const readme of [
      { 'readme.txt': Buffer.from(`\uFEFF${text}\r\n`, 'utf16le') },
      { README: `\uFEFF${text}` },
      { 'ReadMe.md': `${text}\r\n` },
      { 'src/README.md': text },
    ]) {
      expect(await penaltiesWith(readme)).to.deep.equal([]);
    }
    expect(await penaltiesWith({ 'README.md': ' \r\n' })).to.deep.equal(['readme']);
    expect(await penaltiesWith({ 'README.md': readmeTemplate(LAB) })).to.deep.equal(['readme']);
  });

  it('holds two candidates that differ, and says which it graded', async () => {
    const found = await readZip({
      ...under('v1/', WORK),
      ...under('v2/', { ...WORK, 'src/pill/pill.ts': 'newer' }),
    });
    expect(found.holds[0].reason).to.match(
      /two candidates: .*v2\/src\/ was graded.*v1\/src\/ differs/,
    );
    expect(textsOf(found)['dr-mario-basic/src/pill/pill.ts']).to.equal('newer');
  });

  it('grades a folder itself, and not a backup inside it', async () => {
    const folder = tempFolder({ ...WORK, 'old/src/index.ts': 'older' });
    expect(textsOf(await readSubmission(LAB, folder))).to.deep.equal(FOUND);
  });

  it('gives full marks to the reference folder, and none to the starter', async () => {
    const scoreOf = async (path) =>
      (await gradeFiles(LAB.id, (await readSubmission(LAB, path)).files)).score;
    expect(await scoreOf(LAB.folder)).to.equal(100);
    expect(await scoreOf(join(LAB.folder, 'starter'))).to.equal(0);
  });

  describe('refuses, and names the cause of', () => {
    const good = () => zipOf(FOUND, { level: 0 });
    const nested = (depth) => (depth === 1 ? good() : zipOf({ 'inner.zip': nested(depth - 1) }));
    const claiming = (bytes) =>
      withHeaders(zipOf(FOUND), (header) => header.writeUInt32LE(bytes, 24));
    const cases = {
      'an empty zip': ['a.zip', () => zipOf({}), /empty/],
      'no code': ['a.zip', () => zipOf({ 'README.md': 'Sorry' }), /no src\/index\.ts/],
      'only another lab': [
        'a.zip',
        () => zipOf({ 'x/lab.json': '{"submission": "Lab99"}', 'x/src/index.ts': '' }),
        /work on Lab99, but no src\/index\.ts of dr-mario-basic/,
      ],
      'half a zip': ['Lab10.zip', () => good().subarray(0, 200), /Lab10\.zip is damaged/],
      'a changed byte': [
        'a.zip',
        () => Buffer.from(good().toString('latin1').replace('pill = 1', 'pill = 2'), 'latin1'),
        /damaged/,
      ],
      'a password': [
        'a.zip',
        () => withHeaders(zipOf(FOUND), (header) => header.writeUInt16LE(1, 8)),
        /encrypted/,
      ],
      'a .rar': ['Lab10.rar', () => 'Rar!', /Lab10\.rar is not a zip/],
      'a .7z in a zip': ['a.zip', () => zipOf({ 'work.7z': '7z' }), /work\.7z is not a zip/],
      'over 200 MB unpacked': ['a.zip', () => claiming(51 * MB), /more than 200 MB/],
      'a size that is understated': ['a.zip', () => claiming(2), /damaged/],
      'over 5 MB of source': [
        'a.zip',
        () => zipOf({ ...WORK, 'src/big.ts': ' '.repeat(5 * MB) }),
        /more than 5 MB of source/,
      ],
      'over 10,000 files': [
        'a.zip',
        () =>
          zipOf(new Map(Array.from({ length: 10_001 }, (_, n) => [`${n}.txt`, ''])), { level: 0 }),
        /more than 10000 files/,
      ],
      'four zips deep': ['a.zip', () => nested(4), /more than 3 deep/],
    };
    for (const [name, [file, bytes, cause]] of Object.entries(cases)) {
      it(name, async () => {
        const found = await readFile(file, bytes());
        expect(found.cause).to.match(cause);
        expect(found.files.size).to.equal(0);
      });
    }

    it('nothing that is three zips deep', async () => {
      expect(textsOf(await readFile('a.zip', nested(3)))).to.deep.equal(FOUND);
    });

    it('nothing in node_modules, however large', async () => {
      const zip = withHeaders(zipOf({ ...FOUND, 'node_modules/big.js': 'x' }), (header) => {
        if (header.toString('latin1', 46, 58) === 'node_modules') {
          header.writeUInt32LE(900 * MB, 24);
        }
      });
      expect(textsOf(await readFile('a.zip', zip))).to.deep.equal(FOUND);
    });
  });

  describe('stays inside', () => {
    it('a zip with ../, absolute entries and links', async () => {
      const link = ['../../secret.ts', { os: 3, attrs: 0o120777 << 16 }];
      const found = await readZip({
        ...under('/', FOUND),
        'dr-mario-basic/src/../../../evil.ts': 'x',
        '..\\evil.ts': 'x',
        'dr-mario-basic/src/link.ts': link,
      });
      expect(textsOf(found)).to.deep.equal(FOUND);
    });

    it('a folder with links to the reference', async () => {
      const [linkedFolder, linkedPart] = [tempFolder(), tempFolder(WORK)];
      symlinkSync(join(LAB.folder, 'src'), join(linkedFolder, 'src'), 'junction');
      symlinkSync(join(LAB.folder, 'src'), join(linkedPart, 'src', 'theirs'), 'junction');
      expect((await readSubmission(LAB, linkedFolder)).files.size).to.equal(0);
      expect(textsOf(await readSubmission(LAB, linkedPart))).to.deep.equal(FOUND);
    });
  });
});
