import { expect } from 'chai';
import { changeDiagram } from '../../../classroom/site/compare/change-diagram.ts';
import { designDiff } from '../../../classroom/site/compare/design-diff.ts';
import { designOf } from '../../../classroom/site/compare/design.ts';
import { sourceDiff } from '../../../classroom/site/compare/source-diff.ts';
import { findLab } from '../../../classroom/project/lab.ts';

const BASIC = {
  'dr-mario-basic/src/index.ts': "export * from './game.ts';\nexport * from './clock.ts';\n",
  'dr-mario-basic/src/clock.ts': 'export class Clock {\n  tick(): void {}\n}\n',
  'dr-mario-basic/src/board.ts': 'export class Board {\n  clear(): void {}\n}\n',
  'dr-mario-basic/src/game.ts':
    "import { Board } from './board.ts';\nexport class Game {\n  board = new Board();\n  start(): void {}\n  stop(): void {}\n}\n",
};

function design(id, texts) {
  const files = new Map(Object.entries(texts).map(([path, text]) => [path, Buffer.from(text)]));
  return designOf({ lab: findLab(id), files });
}

const marksOf = (items) =>
  items.filter(({ mark }) => mark).map(({ name, path, mark }) => `${mark} ${name ?? path}`);

describe('what an extra build changed', () => {
  let basic;
  before(() => (basic = design('dr-mario-basic', BASIC)));

  it('counts an imported class as unchanged, and one that is out of reach as removed', () => {
    const extra = design('dr-mario-extra', {
      ...BASIC,
      'dr-mario-extra/src/index.ts':
        "import { Game as Basic } from '../../dr-mario-basic/src/game.ts';\nexport class Game extends Basic {}\n",
    });
    const { types, relations } = designDiff(basic, extra);
    expect(marksOf(types)).to.have.members(['added Game', 'removed Clock']);
    expect(types.find(({ mark }) => mark === 'added').file).to.match(/^dr-mario-extra/);
    expect(relations.map(({ kind }) => kind)).to.have.members(['extends', 'association']);
    expect(marksOf(sourceDiff(basic, extra))).to.deep.equal([
      'removed dr-mario-basic/src/clock.ts',
      'changed dr-mario-extra/src/index.ts',
    ]);
  });

  it('knows a copied class by its name, whatever its folder and line ends', async () => {
    const extra = design('dr-mario-extra', {
      ...BASIC,
      'dr-mario-extra/src/index.ts':
        "export * from './game.ts';\nexport * from './parts/board.ts';\n",
      'dr-mario-extra/src/parts/board.ts':
        '\uFEFFexport class Board {\r\n\tclear(): void {}\r\n}\r\n',
      'dr-mario-extra/src/game.ts':
        'export class Game {\n  lives = 3;\n  start(lives: number): void {}\n}\nexport class Lives {}\n',
    });
    const diff = designDiff(basic, extra);
    expect(marksOf(diff.types.find(({ name }) => name === 'Game').members)).to.have.members([
      'added lives',
      'changed start',
      'removed board',
      'removed stop',
    ]);
    expect(diff.relations.map(({ mark }) => mark)).to.deep.equal(['removed']);

    const { names, svg } = await changeDiagram(diff);
    expect(names).to.deep.equal({
      added: ['Lives'],
      changed: ['Game'],
      removed: ['Clock'],
      kept: ['Board'],
    });
    for (const word of ['Lives', 'Clock', 'added', 'changed', 'removed']) {
      expect(svg).to.contain(word);
    }

    const files = sourceDiff(basic, extra);
    expect(files.map(({ path }) => path).join()).not.to.contain('board.ts');
    const { lines } = files.find(({ path }) => path.endsWith('game.ts'));
    expect(lines).to.include.members([
      '+  lives = 3;',
      '-  stop(): void {}',
      ' export class Game {',
    ]);
  });
});
