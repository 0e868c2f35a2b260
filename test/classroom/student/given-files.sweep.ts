import { existsSync, readFileSync, rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'chai';
import { strFromU8, unzipSync } from 'fflate';
import { ROOT, run, writeFiles } from '../../support/arcade.ts';
import { toyCourse } from '../../support/toy-course.ts';

const RUBRIC = `import { expect } from 'chai';
  import { line, solution } from '#rubric';
  import { TOP } from '../contract.ts';
  line('top', 60, 'Knows the top', () => it('is it', () => void expect(solution().add()).to.equal(TOP)));
  line('timer', 40, 'Keeps time', () => it('rings', () => void expect(solution().rings).to.equal(1)));`;

const game = (top, ms) => `import { Timer } from '#framework';
  import * as contract from '../contract.ts';
  export const add = () => ${top};
  export let rings = 0;
  new Timer(1000, () => rings++).tick(${ms});`;

describe('a handout whose given files are edited', () => {
  let course, home;
  const student = (...args) => run(process.execPath, ['bin/arcade.js', ...args], { cwd: home });
  const read = (path) => readFileSync(join(home, path), 'utf8');
  const graded = async () => (await course.grade(join(home, 'Lab7.zip'))).submissions[0];
  const TIMER = 'framework/game/timer.ts';

  before(async () => {
    course = toyCourse({
      'labs/sums/contract.ts': 'export const TOP = 3;',
      'labs/sums/rubric/sums.rubric.ts': RUBRIC,
      'labs/sums/src/index.ts': game('contract.TOP', 1000),
      ...Object.fromEntries(
        ['ASSIGNMENT.md', 'index.html', 'main.ts'].map((name) => [`labs/sums/${name}`, '']),
      ),
    });
    home = course.path('student');
    expect(await course.arcade('handout', 'sums', '--out', home)).to.include({ status: 0 });
    symlinkSync(join(ROOT, 'node_modules'), join(home, 'node_modules'), 'junction');
    writeFiles(home, { 'labs/sums/README.md': 'No bugs that I know of.' });
  });

  it('packs the score that grade gives, names each file, and has the failing game held', async () => {
    const seconds = read(TIMER).replace(/tick\(ms: number\): void \{/, '$& ms *= 1000;');
    writeFiles(home, {
      [TIMER]: seconds,
      'framework/game/grid.ts': 'class {',
      'labs/sums/lab.json': '{',
      'labs/sums/contract.ts': 'export const TOP = 4;',
      'labs/sums/rubric/sums.rubric.ts': RUBRIC.replace('equal(1)', 'exist'),
      'labs/sums/rubric/more.rubric.ts': RUBRIC.replaceAll("line('t", "line('more-t"),
      'labs/sums/ASSIGNMENT.md': 'My notes',
      'labs/sums/src/index.ts': game(4, 1),
    });
    rmSync(join(home, 'framework/shapes/square.ts'));
    const { stdout, stderr } = await student('pack');
    expect(stdout, stderr).to.contain('Score: 0 / 100').and.contain('npm run restore');
    expect(stdout.match(/(?<=^ {2})(changed|added|removed) .*/gm)).to.have.members([
      `changed  ${TIMER}`,
      'changed  framework/game/grid.ts',
      'removed  framework/shapes/square.ts',
      'changed  labs/sums/lab.json',
      'changed  labs/sums/contract.ts',
      'changed  labs/sums/rubric/sums.rubric.ts',
      'added  labs/sums/rubric/more.rubric.ts',
    ]);
    const { score, holds } = await graded();
    expect([score, holds.length]).to.deep.equal([0, 1]);
    expect(holds[0]).to.contain(TIMER);
  });

  it('says that a constant which was added to the contract is not there', async () => {
    writeFiles(home, {
      'labs/sums/contract.ts': 'export const TOP = 3, MINE = 3;',
      'labs/sums/src/index.ts': `import { MINE } from '../contract.ts'; ${game('MINE', 1000)}`,
    });
    const { stdout } = await student('check');
    expect(stdout).to.match(/0 \/ 100[^]*"MINE"[^]*changed {2}labs\/sums\/contract\.ts/);
  });

  it("puts them back, and keeps the student's copies", async () => {
    expect(await student('restore')).to.include({ status: 0 });
    expect(read(TIMER)).to.equal(readFileSync(join(ROOT, TIMER), 'utf8'));
    expect(read(`${TIMER}.yours`)).to.contain('ms *= 1000');
    expect(read('labs/sums/rubric/more.rubric.ts.yours')).to.contain('more-top');
    expect(read('labs/sums/ASSIGNMENT.md')).to.equal('My notes');
    expect(existsSync(join(home, 'framework/shapes/square.ts'))).to.equal(true);
    expect((await student('restore')).stdout).to.contain('No given file has been edited.');
  });

  it('records its score in the zip, which asks for a look once the lab has changed', async () => {
    writeFiles(home, { 'labs/sums/src/index.ts': game(3, 1000) });
    await student('pack');
    expect(existsSync(join(home, 'Lab7.zip.yours'))).to.equal(false);
    const zip = unzipSync(readFileSync(join(home, 'Lab7.zip')));
    expect(JSON.parse(strFromU8(zip['packed.json']))).to.deep.equal({
      version: 1,
      lab: 'sums',
      score: 100,
      lines: { top: 60, timer: 40 },
    });
    expect(await graded()).to.deep.include({ score: 100, holds: [], looks: [] });

    course.write({ 'labs/sums/contract.ts': 'export const TOP = 5;' });
    const { score, holds, looks } = await graded();
    expect([score, holds]).to.deep.equal([40, []]);
    expect(looks.join()).to.match(/earned 100 when it was packed.* 40 here\. Less for: top\./);
  });

  it('follows an update of the handout', async () => {
    await course.arcade('handout', 'sums', '--out', home);
    const { stdout } = await student('check');
    expect(stdout)
      .to.match(/^Sums: 40 \/ 100/)
      .and.not.contain('restore');
  });
});
