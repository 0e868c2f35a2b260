import { join } from 'node:path';
import { expect } from 'chai';
import { ROOT, run } from '../../support/arcade.ts';
import { gameFiles } from '../../support/games.ts';
import { gradeFiles } from '../../support/grading.ts';
import { quickHandout } from '../../support/student.ts';

const LAB = 'dr-mario-basic';
const MOCHA = join(ROOT, 'node_modules/mocha/bin/mocha.js');

describe('plain mocha in a handout', () => {
  it('fails the tests that the grader fails, for a game that throws in random play', async () => {
    const files = gameFiles('wrong/mario-left-between-pills');
    const student = await quickHandout(LAB);
    student.write(files);
    const args = [MOCHA, '--require', 'tsx', '--timeout', '0', '--reporter', 'json'];
    const { stdout } = await run(process.execPath, [...args, `labs/${LAB}/rubric/*.rubric.ts`], {
      cwd: student.folder,
    });
    const { lines } = await gradeFiles(LAB, files);
    expect(JSON.parse(stdout).failures.map(({ title }) => title))
      .to.deep.equal(lines.flatMap(({ failures }) => failures.map(({ test }) => test)))
      .and.have.length(1);
  });
});
