import { join } from 'node:path';
import { expect } from 'chai';
import { allLabs, allLessons } from '../../classroom/project/lab.ts';
import { arcadeHere } from '../support/arcade-here.ts';
import { ROOT, run } from '../support/arcade.ts';
import { graderFor } from '../support/grading.ts';
import { RELEASE, runs } from '../support/release.ts';

const SEEDS = runs(1, 20);

describe(`each lab, on ${SEEDS} seeds`, function () {
  this.timeout(runs(600_000, 1_800_000));

  // Each change takes the first lesson, and one that has diagrams and keeps earlier lines.
  for (const name of RELEASE ? ['lessons'] : ['lesson-01-sketch', 'lesson-05-diagrams']) {
    it(`verify finds nothing wrong in ${name}`, async () => {
      const { status, stdout, stderr } = await arcadeHere([
        'verify',
        name,
        '--seeds',
        String(SEEDS),
      ]);
      expect(status, stdout + stderr).to.equal(0);
      expect(stdout.match(/ok +The starter runs/g)).to.have.length(runs(1, allLessons().length));
    });
  }

  // It takes the lab that builds on another, too.
  for (const { id } of allLabs().filter(({ buildsOn }) => RELEASE || buildsOn)) {
    it(`${id} is sound in the sandbox, and passes under plain mocha`, async () => {
      const plainMocha = async () => {
        // `npm test` runs each rubric on its usual seed.
        for (let seed = 1; seed <= runs(0, SEEDS); seed++) {
          const args = [
            join(ROOT, 'node_modules/mocha/bin/mocha.js'),
            `labs/${id}/rubric/*.rubric.ts`,
          ];
          const { status, stdout } = await run(process.execPath, args, {
            env: { ...process.env, ARCADE_SEED: String(seed) },
          });
          expect(status, `seed ${seed}\n${stdout}`).to.equal(0);
          expect(stdout).to.match(/ [1-9]\d+ passing/);
        }
      };
      const [{ status, stdout, stderr }] = await Promise.all([
        arcadeHere(['verify', id, '--seeds', String(SEEDS)]),
        plainMocha(),
      ]);
      expect(status, stdout + stderr).to.equal(0);
      const { max } = (await graderFor(id)).rubric;
      expect(stdout).to.match(new RegExp(`ok +The reference scores ${max} on ${SEEDS} seed`));
    });
  }
});
