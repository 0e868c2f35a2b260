import { cpSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'chai';
import { filesUnder } from '../../../classroom/project/files.ts';
import { gradescopeResults } from '../../../classroom/instructor/gradescope/gradescope-results.ts';
import { Grader } from '../../../classroom/grader/grading/grader.ts';
import { labFiles } from '../../../classroom/grader/node/lab-files.ts';
import { readLab } from '../../../classroom/project/lab.ts';
import { arcadeHere } from '../../support/arcade-here.ts';
import { ROOT, run, tempFolder, writeFiles } from '../../support/arcade.ts';
import { edited, lostLines } from '../../support/grading.ts';

const SECRETS = /hears nothing|around a detach/;

describe("the manual's Observer lab", () => {
  const cwd = tempFolder({ 'package.json': '{}' });
  const folder = join(cwd, 'labs/moths');
  const read = (path) => readFileSync(join(cwd, path), 'utf8');
  let grader;
  const withEdits = (...edits) => edited('moths', edits, labFiles(grader.lab));
  const grade = (...edits) => grader.grade(withEdits(...edits), { seed: 1 });
  const CLINGY = ['jar.ts', '  add()', '  override detach(): void {}\n  add()'];

  before(async () => {
    await arcadeHere(['new', 'moths'], { cwd });
    cpSync(join(ROOT, 'examples/observer'), folder, { recursive: true });
    grader = await Grader.for(readLab(folder));
  });

  it('verifies, and gets a diagram with its roles', async () => {
    const { status, stdout } = await arcadeHere(['verify', 'moths', '--write', '--seeds', '1'], {
      cwd,
    });
    expect(status, stdout).to.equal(0);
    expect(stdout).to.include(`The reference scores ${grader.rubric.max}`);
    expect(read('labs/moths/diagrams/observer-pattern.puml'))
      .to.match(/Jar.*ConcreteSubject/)
      .and.match(/Scoreboard.*ConcreteObserver/);
    expect(read('labs/moths/ASSIGNMENT.md')).to.include(
      '| `detach` | 5 | An observer can leave (tested privately) |',
    );
  });

  it('takes the line from a token Observer', async () => {
    const label = "[{ kind: 'label', id: 'catches', label: `Catches: ${this.firefly.catches}` }]";
    expect(lostLines(await grade(['night.ts', '[this.scoreboard.label()]', label]))).to.deep.equal([
      'observer',
    ]);
  });

  it('takes the line of structure from a jar that holds its scoreboard, or shows its count', async () => {
    const coupled = [
      'jar.ts',
      'private count',
      "private board?: import('./scoreboard.ts').Scoreboard; private count",
    ];
    expect(lostLines(await grade(coupled))).to.deep.equal(['uncoupled']);
    expect(lostLines(await grade(['jar.ts', 'private count', 'count']))).to.deep.equal([
      'uncoupled',
    ]);
  });

  it('blames the student, and not the grader, for a class that is not exported', async () => {
    const result = await grade(['index.ts', "export { Jar } from './jar.ts';", '']);
    expect(lostLines(result)).to.deep.equal(['observer', 'detach']);
    expect(result.lines.at(-1).failures[0].message).to.include('needs "Jar"');
  });

  it('keeps its private test out of the handout, whose check tells of the points', async () => {
    await arcadeHere(['handout', 'moths', '--out', 'handout'], { cwd });
    const handout = join(cwd, 'handout');
    expect(
      [...filesUnder(handout, '')].filter(([, bytes]) => SECRETS.test(String(bytes))),
    ).to.deep.equal([]);
    symlinkSync(join(ROOT, 'node_modules'), join(handout, 'node_modules'), 'junction');
    const { stdout } = await run(process.execPath, ['bin/arcade.js', 'check'], { cwd: handout });
    expect(stdout)
      .to.include(`0 / ${grader.rubric.max}`)
      .and.include('private tests grade detach, for up to 5 more points');
  });

  it("counts it in a grade, and tells the student only the line's verdict", async () => {
    writeFiles(join(cwd, 'class/ann'), withEdits(CLINGY));
    await arcadeHere(['grade', 'moths', 'class', '--out', 'out'], { cwd });
    const [{ lines }] = JSON.parse(read('out/results.json')).submissions;
    expect(lines.at(-1)).to.include({ id: 'detach', earned: 0 });
    expect(readdirSync(join(cwd, 'out/reports'))).to.deep.equal(['ann.html']);
    expect(read('out/reports/ann.html')).to.include('An observer can leave').and.not.match(SECRETS);
    expect(read('out/review/ann.html')).to.match(SECRETS);

    const results = gradescopeResults(await grade(CLINGY), 1);
    expect(JSON.stringify(results)).not.to.match(SECRETS);
    expect(results.output).to.include(`/ ${grader.rubric.max - 5}`);
    const hidden = results.tests.filter(({ visibility }) => visibility === 'after_published');
    expect(hidden.map(({ name, score }) => [name, score])).to.deep.equal([
      ['detach: An observer can leave', 0],
    ]);
  });

  it("hands out a private line that a person marks, without the marker's guide", async () => {
    writeFiles(folder, {
      'rubric/private/style.rubric.ts':
        "import { manualLine } from '#rubric'; manualLine('style', 7, 'It is neat', 'GUIDE');",
    });
    await arcadeHere(['handout', 'moths', '--out', 'handout'], { cwd });
    expect(read('handout/labs/moths/rubric/zz-private.rubric.ts'))
      .to.include('manualLine("style",7,"It is neat")')
      .and.not.include('GUIDE');
  });
});
