import { expect } from 'chai';
import { build } from 'esbuild';
import { findLab } from '../../classroom/project/lab.ts';
import { Bundle } from '../../classroom/grader/sandbox/bundle.ts';
import { Sandbox } from '../../classroom/grader/sandbox/sandbox.ts';
import { labFiles } from '../../classroom/grader/node/lab-files.ts';
import { generated, request } from '../labs/binario/engine/puzzles.ts';
import { useHeadlessShell } from '../support/browser.ts';

const LAB = findLab('binario');
const SANDBOX_STEPS = 200_000_000;

const REQUESTS = [
  request(6, { difficulty: 'easy', seed: 0 }),
  request(8, { shape: 'T', variants: ['unique'], seed: 2 ** 32 - 1 }),
  request(10, { shape: 'ring', difficulty: 'hard', seed: 3 }),
  request(14, { variants: ['wrapped', 'diagonals', 'unique'], seed: 4 }),
  request(20, { height: 18, seed: 5 }),
];

describe('A Binario seed gives the puzzle that it gives in Node', () => {
  it('in the sandbox', async () => {
    const bundle = await Bundle.of(LAB, labFiles(LAB));
    const { solution } = await new Sandbox().connect(bundle, SANDBOX_STEPS);
    const puzzles = REQUESTS.map((wanted) => solution.generate(wanted).puzzle);
    expect(puzzles).to.deep.equal(REQUESTS.map(generated));
  });

  describe('in a browser', () => {
    const { open } = useHeadlessShell();

    it('where the file reader works too', async () => {
      const contents = `
        export { generate } from './src/index.ts';
        export { readPuzzles } from './given/formats/read-puzzles.ts';`;
      const { outputFiles } = await build({
        stdin: { contents, resolveDir: LAB.folder },
        bundle: true,
        minify: true,
        globalName: 'binario',
        write: false,
      });
      const page = await open('about:blank');
      await page.addScriptTag({ content: outputFiles[0].text });

      const puzzles = await page.evaluate(
        (all) => all.map((wanted) => binario.generate(wanted).puzzle),
        REQUESTS,
      );
      expect(puzzles).to.deep.equal(REQUESTS.map(generated));

      const sheet = puzzles[0].board.map((row) => row.join(',').replaceAll('.', '')).join('\r\n');
      const readings = await page.evaluate((text) => binario.readPuzzles(text), sheet);
      expect(readings).to.deep.equal([{ line: 1, puzzle: puzzles[0] }]);
    });
  });
});
