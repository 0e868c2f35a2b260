import { readFileSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'chai';
import { unzipSync } from 'fflate';
import { dataIn } from '../../../classroom/grader/node/offline-page.ts';
import { findLab } from '../../../classroom/project/lab.ts';
import { arcadeHere } from '../../support/arcade-here.ts';
import { writeFiles } from '../../support/arcade.ts';
import { edited } from '../../support/grading.ts';
import { pointsIn } from '../../support/points.ts';
import { RELEASE } from '../../support/release.ts';
import { quickHandout } from '../../support/student.ts';

const LAB = 'noverlap';

describe("a student's commands", () => {
  let student, max, pointsOf;
  before(async () => {
    student = await quickHandout(LAB);
    ({ max, of: pointsOf } = await pointsIn(findLab(LAB)));
  });

  it('check gives the starter 0, and the first line to work on', async () => {
    const { status, stdout } = await student.arcade('check');
    expect(status).to.equal(1);
    expect(stdout).to.match(new RegExp(`^Noverlap: 0 / ${max} `));
    expect(stdout.match(/^Next: .*/gm)).to.deep.equal([
      `Next: appear (${pointsOf('appear')} points). Circles appear one at a time`,
    ]);
    expect(stdout).to.contain('Hint: Give a Timer').and.contain('No type errors.');
    expect(stdout).to.match(/expected +\| +actual\n +more than 0 +\| +0/);
  });

  it('check shows where the code threw, what it printed, and its type errors', async () => {
    const bug =
      "handle(input: Input): void {\n    const n: number = 'x'; console.log('got', { n }); input.nothing.here;";
    const files = edited(LAB, [['shapes-canvas.ts', 'handle(input: Input): void {', bug]]);
    student.write(files);
    const line =
      files
        .get(`${LAB}/src/shapes-canvas.ts`)
        .toString()
        .split('\n')
        .findIndex((text) => text.includes("'got'")) + 1;
    const { status, stdout } = await student.arcade('check', '--line', 'remove');
    expect(status).to.equal(1);
    expect(stdout).to.match(new RegExp(`^Noverlap: 0 / ${pointsOf('remove')} `));
    expect(stdout)
      .to.contain(`at labs/noverlap/src/shapes-canvas.ts:${line}`)
      .and.contain('got {"n":"x"}');
    expect(stdout).to.contain(
      `labs/noverlap/src/shapes-canvas.ts:${line}: Type 'string' is not assignable`,
    );
  });

  it('check heads a perfect game with full marks, and its paperwork stands apart', async () => {
    const files = edited(LAB, [
      [
        'shapes.test.ts',
        "import assert from 'node:assert';\ndescribe('mine', () => it('runs', () => assert(true)));",
      ],
      ['plain.ts', 'class A { go(): void {} }\nexport class B extends A { go(): void {} }'],
    ]);
    student.write(files);
    const { stdout } = await student.arcade('check');
    expect(stdout)
      .to.match(new RegExp(`^Noverlap: ${max} / ${max} `))
      .and.contain('Write labs/noverlap/README.md');
    expect(stdout).to.contain('No type errors.');
  });

  it('check --json prints what grade --json does, with the callers of an endless loop', async () => {
    // Few tests meet it, since each that does spends a whole budget.
    const loop = ['phases/game-over.ts', 'handle(input: Input): void {', '$& while (input) {}'];
    student.write(edited(LAB, [loop]));
    const [own, graded] = await Promise.all([
      student.arcade('check', '--json'),
      arcadeHere(['grade', LAB, join(student.folder, 'labs', LAB), '--json']),
    ]);
    const results = JSON.parse(own.stdout);
    const instructors = JSON.parse(graded.stdout);
    expect(instructors.similar.map(({ students }) => students)).to.deep.equal([
      [LAB, `reference/${LAB}`],
    ]);
    expect(results).to.deep.equal({ ...instructors, similar: [] });
    const [failure] = results.submissions[0].lines.flatMap(({ failures }) => failures);
    expect(failure.place).to.contain('src/phases/game-over.ts:');
    expect(failure.callers.at(-1)).to.contain('src/shapes-game.ts:');
  });

  it('the page of replays has the cause when the code does not build', async () => {
    student.write(edited(LAB, [['index.ts', 'class {']]));
    await student.arcade('check');
    const page = readFileSync(join(student.folder, '.arcade/replays/noverlap.html'), 'utf8');
    expect(dataIn(page).cause).to.contain('labs/noverlap/src/index.ts:1');
  });

  it('a bare check takes the lab that has work in it, whatever the times of the files', async () => {
    const clone = await quickHandout(LAB, 'binario');
    const labOf = async () =>
      /^(\S+) has no line/.exec((await clone.arcade('check', '--line', 'x')).stderr)[1];
    expect(await labOf()).to.equal(LAB);
    writeFiles(clone.folder, { 'labs/binario/src/mine.ts': 'export {};' });
    const later = new Date(Date.now() + 60_000);
    utimesSync(join(clone.folder, 'labs/noverlap/src/index.ts'), later, later);
    expect(await labOf()).to.equal('binario');
  });

  it('pack writes a zip with a fresh diagram, and prints its score and what the README costs', async () => {
    student.write(edited(LAB));
    expect((await student.arcade('pack')).stdout)
      .to.contain(`Score: ${max - findLab(LAB).penalties.readme} / ${max}`)
      .and.contain('Fill in labs/noverlap/README.md');
    writeFileSync(
      join(student.folder, 'labs/noverlap/README.md'),
      'Click the circles. No known bugs.',
    );
    // For each change, student-way.sweep.ts packs a game that has its README.
    if (RELEASE) expect((await student.arcade('pack')).stdout).to.contain(`Score: ${max} / ${max}`);
    const zip = unzipSync(readFileSync(join(student.folder, 'Noverlap.zip')));
    expect(zip).to.include.keys(
      'noverlap/src/index.ts',
      'noverlap/README.md',
      'noverlap/diagrams/overview.svg',
    );
    expect(await student.arcade('check')).to.include({ status: 0 });
  });

  it('watch outlives a syntax error, and answers first for the line that failed', async () => {
    student.write(edited(LAB, [['shapes-game.ts', 'PER_ROUND_MS = 50', 'PER_ROUND_MS = 0']]));
    const { child, next } = student.watch();
    const file = join(student.folder, 'labs/noverlap/src/shapes-game.ts');
    try {
      await next('✗ faster\n');
      await next('Watching.');
      writeFileSync(file, 'class {');
      await next('(labs/noverlap/src/shapes-game.ts:1)');
      writeFileSync(file, edited(LAB).get('noverlap/src/shapes-game.ts'));
      await next('checking...\n✓ faster  ✓ appear');
      await next(`Noverlap: ${max} / ${max}`);
      expect(child.exitCode).to.equal(null);
    } finally {
      child.kill();
    }
  });
});
