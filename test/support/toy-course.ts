import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'chai';
import { arcade, tempFolder, writeFiles } from './arcade.ts';

const rubric = (lines) => `
  import { expect } from 'chai';
  import { line, look, seed, solution, tier } from '#rubric';
  ${lines}`;

/** Two labs whose rubrics take no time, for tests of all that surrounds a rubric. */
const LABS = {
  'labs/sums/lab.json': JSON.stringify({
    title: 'Sums',
    summary: '',
    order: 9,
    submission: 'Lab7',
    exports: ['add'],
    penalties: { uml: 0, readme: 10 },
  }),
  'labs/sums/contract.ts': '',
  'labs/sums/src/index.ts': 'export const add = (a, b) => a + b; // the reference',
  'labs/sums/rubric/sums.rubric.ts': rubric(`
    line('small', 60, 'Adds small numbers', () => {
      tier('C');
      it('adds', () => void expect(solution().add(1, 2), 'The sum').to.equal(3));
    });
    line('large', 40, 'Adds large numbers', () => {
      tier('A');
      it('adds', () => void expect(solution().add(100, 200), 'The sum').to.equal(300));
    });`),
  'labs/sums-extra/lab.json': JSON.stringify({
    title: 'Sums Extra',
    summary: '',
    order: 10,
    submission: 'Lab7Extra',
    exports: ['double'],
    buildsOn: 'sums',
  }),
  'labs/sums-extra/contract.ts': '',
  'labs/sums-extra/src/index.ts': extraCode(),
  'labs/sums-extra/starter/index.ts': 'export const double = () => 0;',
  'labs/sums/starter/index.ts': 'export const add = () => 0;',
  'labs/sums-extra/rubric/extra.rubric.ts': rubric(`
    line('double', 15, 'Doubles', () => {
      look('Is it neat?');
      it('doubles', () => void expect(solution().double(2)).to.equal(4));
    });`),
};

function extraCode() {
  return "import { add } from '../../sums/src/index.ts'; export const double = (a) => add(a, a);";
}

export function sums(code = 'a + b', readme = 'It has no bugs that I know of.') {
  return { 'src/index.ts': `export const add = (a, b) => ${code};`, 'README.md': readme };
}

/** Work that earns 100, 60 and nothing, and the extra lab's 15. */
export const GOOD = sums();
export const HALF = sums('(a + b) % 10');
export const BROKEN = sums('a +');
export const EXTRA = { 'src/index.ts': extraCode() };

/** An instructor's project with those labs, and some more files. Results go to its out/. */
export function toyCourse(files = {}) {
  const folder = tempFolder({ ...LABS, ...files });
  const course = {
    folder,
    path: (name) => join(folder, name),
    read: (name) => readFileSync(join(folder, name), 'utf8'),
    write: (more) => writeFiles(folder, more),
    arcade: (...args) => arcade(args, { cwd: folder }),
    /** Gives what it printed, and the submissions of results.json by id. */
    async grade(path = 'class', { lab = 'sums', args = [] } = {}) {
      const run = await course.arcade('grade', lab, path, '--out', 'out', ...args);
      expect(run.status, run.stderr).to.equal(0);
      const { submissions } = JSON.parse(course.read('out/results.json'));
      return { ...run, submissions, by: Object.fromEntries(submissions.map((s) => [s.id, s])) };
    },
  };
  return course;
}
