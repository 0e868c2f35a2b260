import { expect } from 'chai';
import { filesUnder } from '../../../classroom/project/files.ts';
import { toolPath } from '../../../classroom/project/paths.ts';
import { textOf } from '../../../classroom/project/text.ts';
import { Language } from '../../../classroom/web/page/language/language.ts';
import { typeFiles } from '../../../classroom/web/site/type-files.ts';

const [A, B] = ['labs/a/src/a.ts', 'labs/a/src/b.ts'];

describe("the web editor's TypeScript", () => {
  let language;
  before(() => {
    language = new Language(typeFiles());
    const framework = [...filesUnder(toolPath('framework'), 'framework')];
    language.update(new Map(framework.map(([path, bytes]) => [path, textOf(bytes)])));
  });

  /** Gives the place of the | in the first file. */
  function write(a, b?) {
    language.update(
      new Map([
        [A, a.replace('|', '')],
        [B, b],
      ]),
    );
    return a.indexOf('|');
  }

  it('words errors as the check does, and leaves out those of a test', () => {
    write('export const a: number = "";\nsetTimeout(() => {});', "describe('a', () => {});");
    const errors = language.errors();
    expect(errors).to.have.length(2);
    expect(errors[0]).to.equal(`${A}:1: Type 'string' is not assignable to type 'number'.`);
    expect(errors[1]).to.include(`${A}:2: A game can't use "setTimeout". Use a Timer`);
    expect(language.problemsIn(A)[1]).to.include({ from: 29, to: 39 });
    expect(language.problemsIn(B)).to.deep.equal([]);
  });

  it('knows p5 and the framework', () => {
    const draw = (code) =>
      `import type { Graphics } from '#framework';\nexport const f = (g: Graphics) => ${code};`;
    const labels = language.suggestionsAt(A, write(draw('g.|'))).map(({ label }) => label);
    expect(labels).to.include('circle');
    const at = write(draw('g.cir|cle(1, 2, 3)'));
    expect(language.errors()).to.deep.equal([]);
    expect(language.descriptionAt(A, at).words).to.include('circle');
    expect(language.definitionAt(A, at).path).to.match(/^types\/p5\//);
    expect(language.definitionAt(A, 16).path).to.equal('framework/game/graphics.ts');
  });

  it("imports what it completes, from '#framework' or a file", () => {
    const at = write('export const t = new Tim|', 'export class Timber {}');
    const importOf = (name) => {
      const found = language.suggestionsAt(A, at).filter(({ label }) => label === name);
      return found.map((each) => language.detailsOf(A, at, each).edits[0].insert.trim());
    };
    expect(importOf('Timer')).to.deep.equal(["import { Timer } from '#framework';"]);
    expect(importOf('Timber')).to.deep.equal(["import { Timber } from './b.ts';"]);
  });

  it('renames a name or a file wherever it is used', () => {
    const at = write(
      'export const ba|ll = 1;',
      "import { ball } from './a.ts';\nexport const b = { ball };",
    );
    const inserts = language.renameAt(A, at, 'orb').map(({ insert }) => insert);
    expect(inserts).to.have.members(['orb', 'orb', 'ball: orb']);
    expect(language.moveFile(A, 'labs/a/src/parts/c.ts')).to.deep.equal([
      { path: B, from: 22, to: 28, insert: './parts/c.ts' },
    ]);
  });
});
