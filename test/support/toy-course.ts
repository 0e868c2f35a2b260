import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'chai';
import Papa from 'papaparse';
import { arcadeHere } from './arcade-here.ts';
import { tempFolder, writeFiles } from './arcade.ts';

const rubric = (lines) => `
  import { expect } from 'chai';
  import { expectEvidence, line, look, seed, solution, tier } from '#rubric';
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
      it('adds', () => {
        expectEvidence(solution().isHandMade !== true, 'no pattern was seen.');
        expect(solution().add(100, 200), 'The sum').to.equal(300);
      });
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
/** It earns 60, and is held for the line `large`. */
export const DOUBTFUL = sums('a + b; export const isHandMade = true');
export const EXTRA = { 'src/index.ts': extraCode() };

/** A Canvas gradebook with these cells for the lab, by id. */
export function canvasExport(cells, heading = 'Lab 7 (70)') {
  return [
    `Student,ID,SIS User ID,SIS Login ID,Section,Quiz (60),${heading}`,
    'Points Possible,,,,,10,100',
    ...Object.entries(cells).map(
      ([id, cell]) => `"S, ${id}",${id},00${id}9,login${id},A,5,${String(cell)}`,
    ),
  ].join('\n');
}

/**
 * An instructor's project with those labs, and some more files. Results go to its out/. Its commands
 * run in this process, unless it is given the `arcade` that starts one.
 */
export function toyCourse(files = {}, arcade = arcadeHere) {
  const folder = tempFolder({ ...LABS, ...files });
  const course = {
    folder,
    path: (name) => join(folder, name),
    read: (name) => readFileSync(join(folder, name), 'utf8'),
    write: (more) => writeFiles(folder, more),
    remove: (name) => rmSync(join(folder, name), { recursive: true }),
    /** Adds rows to overrides.csv. */
    decide: (...rows) =>
      course.write({
        'out/overrides.csv': `${course.read('out/overrides.csv')}${rows.join('\n')}\n`,
      }),
    /** The grades that importing the filled gradebook would set, by id. */
    exported(file = 'out/filled-gradebook.csv', column = /^(Lab 7|Grade$)/) {
      const { data, meta } = Papa.parse(course.read(file), { header: true, skipEmptyLines: true });
      const heading = meta.fields.find((field) => column.test(field));
      const cells = data.map((row) => [row.ID ?? row.Identifier.split(' ')[1], row[heading]]);
      return Object.fromEntries(cells.filter(([id, cell]) => id && cell));
    },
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
