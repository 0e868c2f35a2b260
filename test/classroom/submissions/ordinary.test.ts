import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'chai';
import { fingerprintOf } from '../../../classroom/project/write-files.ts';
import { ROOT } from '../../support/arcade.ts';
import { GOOD, HALF, toyCourse } from '../../support/toy-course.ts';
import { under, zipOf } from '../../support/zips.ts';

const ADD = GOOD['src/index.ts'];
const STARTER = { 'src/index.ts': 'export const add = () => 0;', 'README.md': 'No bugs.' };
const withCode = (files) => ({ 'README.md': 'No bugs.', ...files });
const framework = (path) => readFileSync(join(ROOT, 'framework', path), 'utf8');
const GRID = framework('game/grid.ts');
const withGrid = (grid, code) => ({
  'framework/game/grid.ts': grid,
  ...under(
    'labs/sums/',
    withCode({
      'src/index.ts': `import { Grid } from '#framework';\nexport const add = (a, b) => ${code};`,
    }),
  ),
});
const WITH_SUM = GRID.replace(
  '  contains(',
  '  sumOf(a: number, b: number) { return a + b; }\n  contains(',
);

const recordOf = (grid) =>
  JSON.stringify({ files: { 'framework/game/grid.ts': fingerprintOf(Buffer.from(grid)) } });

/** What is handed in, its score, and what its hold says. */
const CASES = {
  'README (1).md': [{ 'src/index.ts': ADD, 'README (1).md': 'No bugs.' }, 100],
  'docs/README.md': [{ 'src/index.ts': ADD, 'docs/README.md': 'No bugs.' }, 100],
  'a README as a PDF': [{ 'src/index.ts': ADD, 'ReadMe.pdf': '%PDF-1.7' }, 100],
  'a README in Windows-1251': [
    { 'src/index.ts': ADD, 'README.md': Buffer.from('cee8e1eeea20ede5f2', 'hex') },
    100,
  ],
  'an empty README inside, and a written one beside': [
    { 'game/src/index.ts': ADD, 'game/README.md': '', 'README.md': 'No bugs.' },
    100,
  ],
  'an index.js': [withCode({ 'src/index.js': ADD }), 100],
  'a .tsx file': [withCode({ 'src/index.ts': "export * from './add';", 'src/add.tsx': ADD }), 100],
  'an imported stylesheet': [
    withCode({ 'src/index.ts': `import './look.css';${ADD}`, 'src/look.css': 'a {}' }),
    100,
  ],
  'given code with a capital': [
    withCode({ 'src/index.ts': "export { add } from '../given/Adder.ts';" }),
    100,
  ],
  'a folder that its game imports': [
    withCode({ 'src/index.ts': "export * from './maths';", 'src/maths/index.ts': ADD }),
    100,
  ],
  'an exact copy beside its src': [{ ...GOOD, 'src-copy/index.ts': ADD }, 100],
  JSX: [withCode({ 'src/index.tsx': `${ADD} export const page = <b />;` }), 0, /can't use JSX/],
  'top-level await': [
    withCode({ 'src/index.ts': `await 1; ${ADD}` }),
    0,
    /can't use await outside an async function.*index\.ts:1/,
  ],
  'a starter around its project': [
    { ...STARTER, 'src/Sums/src/index.ts': ADD },
    100,
    /two candidates: .*Sums\/src\/ was graded/,
  ],
  'a starter beside my-work': [
    { ...STARTER, 'my-work/index.ts': ADD },
    100,
    /two candidates: .*my-work\/ was graded/,
  ],
  'older work beside src-final': [
    { ...HALF, 'src-final/index.ts': ADD },
    undefined,
    /two candidates: .*src-final/,
  ],
  'a starter beside a loose file': [
    { ...STARTER, 'mine/adder.ts': ADD },
    0,
    /unchanged starter.*adder\.ts/,
  ],
  'an addition to the framework': [
    withGrid(WITH_SUM, 'new Grid(1, 1).sumOf(a, b)'),
    0,
    /student's copy differs: framework\/game\/grid\.ts/,
  ],
  'an edited framework, and no failure': [withGrid(WITH_SUM, 'a + b'), 100],
  'a framework that only has other line ends': [
    withGrid(GRID.replaceAll('\n', '\r\n'), '(a + b) % 10'),
    60,
  ],
  'the framework of an older handout': [
    { ...withGrid(WITH_SUM, '(a + b) % 10'), '.handout.json': recordOf(WITH_SUM) },
    60,
  ],
  'a method changed since its handout': [
    { ...withGrid(GRID.replace('>= 0', '> 0'), '(a + b) % 10'), '.handout.json': recordOf(GRID) },
    60,
    /student's copy differs: framework\/game\/grid\.ts/,
  ],
  'a folder of its own named framework': [{ ...HALF, 'src/framework/mine.ts': 'export {};' }, 60],
  'a damaged record of its score': [{ ...under('sums/', HALF), 'packed.json': '{ "lines": 1' }, 60],
};

describe('an ordinary submission', () => {
  let by;
  before(async () => {
    const uploads = Object.values(CASES).map(([files], id) => [
      `class/s_${id}_90${id}_Lab7.zip`,
      zipOf(files),
    ]);
    const course = toyCourse({
      ...Object.fromEntries(uploads),
      'labs/sums/given/Adder.ts': ADD,
      'class/loose_99_991_index-1.ts': "export * from './add.ts';",
      'class/loose_99_992_add-1.ts': ADD,
      'class/loose_99_993_README-1.md': 'No bugs.',
    });
    ({ by } = await course.grade());
  });

  for (const [id, [name, [, score, hold]]] of Object.entries(CASES).entries()) {
    it(`with ${name} is ${hold ? 'held for its cause' : `given ${score}`}`, () => {
      expect(by[id].holds.join()).to.match(hold ?? /^$/);
      if (score !== undefined) expect(by[id].score).to.equal(score);
    });
  }

  it('with files that Canvas has numbered is given 100', () => {
    expect([by[99].score, by[99].holds]).to.deep.equal([100, []]);
  });
});
