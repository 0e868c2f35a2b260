import { existsSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'chai';
import { inPlainWords } from '../../../classroom/grader/grading/plain-words.ts';
import { bundlePage } from '../../../classroom/grader/node/offline-page.ts';
import { arcadeHere } from '../../support/arcade-here.ts';
import { run, tempFolder, writeFiles } from '../../support/arcade.ts';
import { edited } from '../../support/grading.ts';
import { quickHandout } from '../../support/student.ts';

const FIRST = 'lesson-01-sketch';

describe('lessons', () => {
  it('are handed out with their solutions, and lead a student on a hint at a time', async () => {
    const student = await quickHandout('lessons');
    const read = (path) => readFileSync(join(student.folder, path), 'utf8');
    expect(read(`labs/${FIRST}/src/index.ts`)).to.contain('BASKET_WIDTH = 10;');
    expect(read(`labs/${FIRST}/SOLUTION.md`)).to.contain('BASKET_WIDTH = 80;');
    expect(existsSync(join(student.folder, 'labs/noverlap'))).to.equal(false);

    const { stdout } = await student.arcade('check', 'lessons', '--hints', '1');
    expect(stdout).to.contain('Change BASKET_WIDTH from 10').and.contain('--hints 2');
    expect(stdout.match(/Hint:/g)).to.have.length(1);

    writeFiles(join(student.folder, 'labs'), edited(FIRST));
    const done = await student.arcade('check', 'lessons');
    expect(done.status).to.equal(0);
    expect(done.stdout).to.contain('Looking back').and.contain('Next is Lesson 2');

    // With its cache gone, the work itself says where to go on.
    rmSync(join(student.folder, '.arcade'), { recursive: true });
    const script = `import('./build/classroom/student/lab-to-open.js').then(async (m) => console.log(await m.labToOpen()))`;
    const opened = await run(process.execPath, ['-e', script], { cwd: student.folder });
    expect(opened.stdout.trim(), opened.stderr).to.equal('lesson-02-classes');
  });

  it('are shown by a panel that builds for a browser', async () => {
    const { js } = await bundlePage('classroom/student/panel/page/main.ts');
    expect(js).to.contain('You have finished this lesson');
  });

  it('are copied as plain labs, unless asked', async () => {
    const cwd = tempFolder({ 'package.json': '{}' });
    const settings = (id) => JSON.parse(readFileSync(join(cwd, `labs/${id}/lab.json`), 'utf8'));
    await arcadeHere(['new', 'plain', '--from', FIRST], { cwd });
    await arcadeHere(['new', 'taught', '--from', FIRST, '--lesson'], { cwd });
    expect([settings('plain').lesson, settings('taught').lesson]).to.deep.equal([undefined, true]);

    // As a lab, its solution is a secret, which the lesson's starter would give away.
    const { stderr } = await arcadeHere(['handout', 'plain', '--out', 'out'], { cwd });
    expect(stderr).to.contain('holds a passage of labs/plain/src/index.ts');
    expect(existsSync(join(cwd, 'out'))).to.equal(false);
  });
});

describe('a failed comparison', () => {
  it('is put in plain words', () => {
    const wordings = {
      'to be above +0': 'more than 0',
      'to be at most 3': 'at most 3',
      'to be within 1..2.5': 'from 1 to 2.5',
      'to be close to +0 +/- 0.03': '0, give or take 0.03',
      'to not equal +0': 'anything but 0',
      "to include 'Pause'": "something with 'Pause'",
      'to have a length of 2 but got +0': 'a length of 2',
      'not to be empty': 'at least one',
      'to throw an error': 'to throw an error',
    };
    expect(Object.keys(wordings).map(inPlainWords)).to.deep.equal(Object.values(wordings));
  });
});
