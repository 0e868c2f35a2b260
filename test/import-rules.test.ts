import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'chai';
import { ROOT, run, tempFolder } from './support/arcade.ts';

const FORBIDDEN = [
  ['framework/game', '../../classroom/a.ts'],
  ['framework/game', 'p5'],
  ['uml', '#framework'],
  ['classroom/site', '../../labs/a/contract.ts'],
  ['classroom/student', '../instructor/a.ts'],
  ['classroom/grader/sandbox', '../../site/a.ts'],
  ['classroom/grader/rubric', '../grading/a.ts'],
  ['classroom/grader/grading', '../node/a.ts'],
  ['classroom/grader/grading', 'node:fs'],
  ['classroom/grader/grading', '../../project/lab.ts'],
  ['classroom/grader/sandbox', 'esbuild'],
  ['classroom/grader/rubric', '../../../uml/read/a.ts'],
  ['classroom/instructor/reports', '../class-run/a.ts'],
  ['classroom/instructor/reports', './pages/a.ts'],
  ['classroom/elsewhere', '../project/a.ts'],
  ['labs/a/src', 'lit-html'],
  ['labs/a/src', '#sketch'],
  ['labs/a/src', '../given/a.ts'],
  ['labs/a/src', '../../../framework/index.ts'],
  ['labs/a/src', '../../dr-mario-basic/src/a.ts'],
  ['labs/dr-mario-extra/src', '../../noverlap/src/a.ts'],
  ['labs/a/given', '../src/a.ts'],
  ['labs/a/rubric', '../src/a.ts'],
];
const ALLOWED = [
  ['framework/machinery/sketch', 'p5'],
  ['classroom/student', '../grader/grading/a.ts'],
  ['classroom/grader/node', 'node:fs'],
  ['classroom/grader/grading', '#host'],
  ['classroom/grader/grading', '../../project/lab-value.ts'],
  ['classroom/instructor/reports/pages', '../../results/a.ts'],
  ['labs/a/src', '#framework'],
  ['labs/a/src', 'p5'],
  ['labs/a/src', '../contract.ts'],
  ['labs/dr-mario-extra/src', '../../dr-mario-basic/src/a.ts'],
  ['labs/a/rubric', 'chai'],
];

describe('the linter', () => {
  it('lets imports run one way only', async () => {
    const files = [...FORBIDDEN, ...ALLOWED].map(([folder, from], index) => [
      `${folder}/case${index}.ts`,
      `import { x } from '${from}';\nexport const y = x;`,
    ]);
    const cwd = tempFolder(
      new Map([
        ...files,
        ...['.oxlintrc.json', 'test/import-order.js'].map((name) => [
          name,
          readFileSync(join(ROOT, name)),
        ]),
      ]),
    );
    const { stdout } = await run(
      process.execPath,
      [join(ROOT, 'node_modules/oxlint/bin/oxlint'), '-f', 'unix'],
      { cwd },
    );
    const refused = [...FORBIDDEN, ...ALLOWED].filter((_, index) =>
      stdout.includes(`case${index}.ts:`),
    );
    expect(refused).to.deep.equal(FORBIDDEN);
  });
});
