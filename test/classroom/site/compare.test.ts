import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'chai';
import { findLab } from '../../../classroom/project/lab.ts';
import { labFiles } from '../../../classroom/grader/node/lab-files.ts';
import { arcadeHere } from '../../support/arcade-here.ts';
import { tempFolder } from '../../support/arcade.ts';
import { edited } from '../../support/grading.ts';
import { zipOf } from '../../support/zips.ts';

const basicZip = () => zipOf(labFiles(findLab('dr-mario-basic')));

describe('arcade compare', () => {
  it("names the basic line that a student's extra build broke", async () => {
    // The starter with one fault added, handed in without its basic game.
    const starter = [...labFiles(findLab('dr-mario-extra'), 'starter')].filter(([path]) =>
      path.includes('extra'),
    );
    const broken = `export function createGame(...values) {
      const game = basic(...values);
      const handle = game.handle.bind(game);
      return Object.assign(game, { handle: (input) => input.key !== 'ArrowUp' && handle(input) });
    }
    import { createGame as basic }`;
    const files = edited(
      'dr-mario-extra',
      [['index.ts', 'export { createGame }', broken]],
      starter,
    );
    const folder = tempFolder({ 'Lab10.zip': basicZip(), 'Lab10Extra.zip': zipOf(files) });

    const { status, stdout } = await arcadeHere(
      ['compare', 'Lab10.zip', 'Lab10Extra.zip', '--json'],
      {
        cwd: folder,
      },
    );
    const table = JSON.parse(stdout);
    expect([status, table.broken]).to.deep.equal([0, ['rotate']]);
    expect(table.rubrics.map(({ basic, extra }) => [basic.score, extra.score])).to.deep.equal([
      [100, 93],
      [10, 10],
    ]);
    expect(table.rubrics[0].lines.find(({ broken }) => broken).why).to.contain('stand the pill up');
  });

  it('says why a build could not be read, and calls no line broken', async () => {
    const folder = tempFolder({ 'Lab10.zip': 'not a zip', 'Lab10Extra.rar': 'Rar!' });
    const args = ['compare', 'Lab10.zip', 'Lab10Extra.rar', '--out', 'page'];
    for (const time of ['first', 'second']) {
      const { status, stdout, stderr } = await arcadeHere(args, { cwd: folder });
      expect(status, `the ${time} time: ${stderr}`).to.equal(0);
      expect(stdout)
        .to.match(/Basic build: .*Lab10\.zip/)
        .and.to.contain('is not known')
        .and.not.to.contain('BROKEN');
    }
  });

  it('refuses wrong usage, and never writes over another page', async () => {
    const folder = tempFolder({ 'index.html': 'mine' });
    for (const [args, message] of [
      [['one'], 'Name both'],
      [['gone.zip', 'gone.zip'], 'There is no folder or zip'],
      [['--lab', 'dr-mario-basic'], 'builds on no other'],
      [['--out', folder], 'is another page'],
    ]) {
      const { status, stderr } = await arcadeHere(['compare', args].flat());
      expect(status).to.equal(2);
      expect(stderr).to.contain(message);
    }
    expect(readFileSync(join(folder, 'index.html'), 'utf8')).to.equal('mine');
  });
});
