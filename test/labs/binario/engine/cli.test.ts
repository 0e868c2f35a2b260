import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'chai';
import { ROOT, run, tempFolder } from '../../../support/arcade.ts';
import { FIXTURES, unrulyPuzzles } from './puzzles.ts';

/** As `npm run binario` does when it is typed in `folder`. */
function binario(words, folder = ROOT) {
  const [, entry] = JSON.parse(
    readFileSync(join(ROOT, 'package.json'), 'utf8'),
  ).scripts.binario.split(' ');
  const env = { ...process.env, npm_lifecycle_event: 'binario', INIT_CWD: folder };
  return run(process.execPath, ['--import=tsx', entry, ...words.split(' ')], { env });
}

const jsonLines = (text) =>
  text
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

describe('npm run binario', () => {
  it('solves what it generated, from a file in the folder where it was typed', async () => {
    const rules = '--rules wrapped,unique';
    const made = await binario(
      `generate --size 12x10 --difficulty hard ${rules} --shape ring --count 3 --seed 7`,
    );
    expect(made).to.include({ status: 0, stderr: '' });
    expect(made.stdout).to.match(/^(([XO.#]{12}\n){10}\n?){3}$/);

    const solved = await binario(
      `solve mine.txt ${rules} --json`,
      tempFolder({ 'mine.txt': made.stdout }),
    );
    const answers = jsonLines(solved.stdout);
    expect(new Set(answers.map((answer) => answer.solution)).size).to.equal(3);
    for (const answer of answers) expect(answer).to.include({ solutions: 1, difficulty: 'hard' });
  });

  it('answers thousands of puzzles in order, past a bad one', async () => {
    const puzzles = unrulyPuzzles().filter(({ solution }) => solution.length <= 64);
    const many = Array.from({ length: 2000 }, (_, index) => puzzles[index % puzzles.length]);
    const ids = ['4x4:q', '4x4:AAAn', '4x4:oops', ...many.map(({ id }) => id)].join('\n');
    const { status, stdout, stderr } = await binario('solve ids --json', tempFolder({ ids }));

    const [several, none, bad, ...rest] = jsonLines(stdout);
    expect(several).to.include({ solutions: 2, difficulty: null });
    expect(none).to.deep.equal({ solutions: 0, solution: null, difficulty: null });
    expect(bad.error).to.match(/^Line 3: /);
    expect(rest).to.deep.equal(
      many.map(({ solution, difficulty }) => ({ solutions: 1, solution, difficulty })),
    );
    expect([status, stderr.trim()]).to.deep.equal([1, bad.error]);
  });

  it('explains each step', async () => {
    const { stdout } = await binario('solve dots.txt --explain', join(FIXTURES, 'formats'));
    expect(stdout).to.match(/^Puzzle 1 \(line 1\): one solution, normal\.\n/);
    expect(stdout.match(/^\d+\. Row \d, column \d is [XO]: .+\.$/gm)).to.have.lengthOf(49);
    expect(stdout).to.include('\nXXOOXOXO\n');
  });

  it('exits with 1 and names the combination when there is no such puzzle', async () => {
    const result = await binario('generate --size 4x8 --rules unique --format unruly');
    expect(result).to.include({ status: 1, stdout: '' });
    expect(result.stderr).to.include('No normal 4 x 8 puzzle (unique) could be made');
  });

  it('exits with 2 and names the cause on wrong usage', async () => {
    const cases = {
      'generate --size 32x32': 'at most 30',
      'generate --rules wraped': '"wraped" is not one of',
      'solve missing.txt': "Can't read missing.txt",
    };
    for (const [words, cause] of Object.entries(cases)) {
      const { status, stderr } = await binario(words);
      expect(status).to.equal(2);
      expect(stderr).to.include(cause);
    }
  });
});
