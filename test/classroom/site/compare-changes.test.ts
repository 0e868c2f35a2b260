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

  it('goes by what a class does, with the constants and functions that it uses', () => {
    const build = (id, texts) => {
      const names = Object.keys(texts).map((name) => `export * from './${name}';`);
      const files = Object.entries({ ...texts, 'index.ts': names.join('\n') });
      return design(id, Object.fromEntries(files.map(([name, t]) => [`${id}/src/${name}`, t])));
    };
    const before = build('dr-mario-basic', {
      'sizes.ts': 'export const ROWS = 16; export class Cell {}',
      'a.ts': `import { ROWS } from './sizes.ts';
        const MS = 500, UNUSED = 1; const twice = () => 2 * MS;
        export class Remarked { name = 'a'; cell?: import('./sizes.ts').Cell; go() { return 1; } }
        export class Direct { ms = MS; }
        export class Short { setup = { MS }; }
        export class Through { ms() { return twice(); } }
        export class Imported { rows = ROWS; }
        export class Spaced { text = 'a b'; }
        export class Signed { by = -1; }`,
    });
    const after = build('dr-mario-extra', {
      'moved.ts': 'export const ROWS = 20; export class Cell {}',
      'a.ts': `import { ROWS } from './moved.ts'; export class Remarked {
          /** Why. */ name = "a" // A remark.
          cell?: import('./moved.ts').Cell
          go() { return (1) }
        }
        const MS = 250, UNUSED = 2; const twice = () => 2 * MS;
        export class Direct { ms = MS; }
        export class Short { setup = { MS }; }
        export class Through { ms() { return twice(); } }
        export class Imported { rows = ROWS; }
        export class Spaced { text = 'ab'; }
        export class Signed { by = +1; }`,
    });
    expect(marksOf(designDiff(before, after).types)).to.deep.equal(
      ['Direct', 'Short', 'Through', 'Imported', 'Spaced', 'Signed'].map((n) => `changed ${n}`),
    );
  });
});
