import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, writeFileSync } from 'node:fs';
import { expect } from 'chai';
import { factsUpdate, outdatedWords } from '../../../classroom/author/stated-facts.ts';
import { readLab } from '../../../classroom/project/lab.ts';
import { givenFiles } from '../../../classroom/project/tool-files.ts';
import { ARCADE, tempFolder, writeFiles } from '../../support/arcade.ts';
import { toyCourse } from '../../support/toy-course.ts';

const SETTINGS = { title: 'T', summary: '', order: 1, submission: 'T' };

describe("an assignment's words", () => {
  const LINES = [
    { id: 'rounds', points: 1, title: 'There are five rounds' },
    { id: 'pace', points: 1, title: 'The pace' },
  ];
  const contract = (rounds, ms) =>
    `export const ROUNDS = ${rounds}; export const PACE = { firstMs: ${ms} } as const;`;
  let folder;
  const outdated = (lines = LINES) => outdatedWords(readLab(folder), lines).join('\n');

  beforeEach(() => {
    folder = tempFolder({
      'lab.json': JSON.stringify(SETTINGS),
      'contract.ts': contract(5, 1500),
      'ASSIGNMENT.md':
        'The fifth is the last.\r\n\r\nWait 1.5 s. <!-- lines: pace -->\r\nSee `pace`, 50 and 2.5.',
    });
    for (const [file, bytes] of factsUpdate(readLab(folder), LINES)) writeFileSync(file, bytes);
  });

  it('are behind wherever they give a number that has changed, until they are mended', () => {
    expect(outdated()).to.equal('');
    writeFiles(folder, { 'contract.ts': contract(3, 900) });
    expect(outdated().match(/^\w\S+ is now \d+|^ +[^ ].*?: /gm)).to.deep.equal([
      'ROUNDS is now 3',
      '  ASSIGNMENT.md:1: ',
      '  The title of rounds: ',
      'PACE.firstMs is now 900',
      '  ASSIGNMENT.md:3: ',
    ]);
    expect(factsUpdate(readLab(folder), LINES).size).to.equal(0);
    writeFiles(folder, { 'ASSIGNMENT.md': 'The third is the last. Wait 0.9 s.' });
    expect(outdated(LINES.with(0, { ...LINES[0], title: 'Three rounds' }))).to.equal('');
  });

  it('are behind wherever they name a line that has gone', () => {
    expect(outdated(LINES.slice(0, 1))).to.match(/no line "pace".*\n.*md:3: .*\n.*md:4: /);
  });
});

describe('what an author hands out', () => {
  it('is refused while the reference fails, even if it once passed', async () => {
    const course = toyCourse(
      Object.fromEntries(
        ['ASSIGNMENT.md', 'index.html', 'main.ts'].map((name) => [`labs/sums/${name}`, '']),
      ),
    );
    course.write({ 'labs/sums/mutants.json': '{}' });
    expect(await course.arcade('handout', 'sums', '--out', 'a')).to.include({ status: 0 });
    for (const secret of ['labs/sums/mutants.json', 'classroom/mutants']) {
      expect(existsSync(course.path(`a/${secret}`)), secret).to.equal(false);
    }
    expect(course.read('a/package.json') + course.read('a/package-lock.json')).not.to.match(
      /stryker|@babel\/core/,
    );
    course.write({ 'labs/sums/src/index.ts': 'export const add = () => 3;' });
    const { status, stderr } = await course.arcade('handout', 'sums', '--out', 'b');
    expect([status, stderr]).to.match(/^2,The reference of sums fails its own rubric. large,/);
    expect(existsSync(course.path('b'))).to.equal(false);
  });

  it('never holds mutants.json, even if lab.json asks', () => {
    const folder = tempFolder({
      'lab.json': JSON.stringify({ ...SETTINGS, alsoHandOut: ['mutants.json'] }),
      'mutants.json': '{}',
    });
    expect(() => givenFiles(readLab(folder))).to.throw('not "mutants.json"');
  });
});

describe('a command whose reader has left', () => {
  it('ends with no trace', async () => {
    const { folder: cwd } = toyCourse();
    const child = spawn(process.execPath, [ARCADE, 'verify', 'sums', '--mutants'], { cwd });
    let stderr = '';
    child.stdout.destroy();
    child.stderr.on('data', (text) => (stderr += text));
    const [status] = await once(child, 'close');
    expect([status, stderr.replaceAll(/.* tried\n/g, '')]).to.deep.equal([0, '']);
  });
});
