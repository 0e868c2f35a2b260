import { expect } from 'chai';
import { mutantsOf, mutated } from '../../../classroom/mutants/mutant.ts';
import { drawsLeftOut, nothingDrawn } from '../../../classroom/mutants/picture-faults.ts';
import { sourceOf } from '../../../classroom/mutants/source.ts';
import { firstLineLost } from '../../../classroom/mutants/first-line-lost.ts';
import { graderWith } from '../../support/toy-rubric.ts';

const filesWith = (code, file = 'a.ts') => new Map([[file, Buffer.from(code)]]);

describe('a mutant', () => {
  it('names its line, its place and its change, however the file was saved', async () => {
    const code = 'class Jar {\n  // é 🫙\n  isFull() { return this.n >= 5; }\n}\n';
    for (const saved of [code, `\uFEFF${code.replaceAll('\n', '\r\n')}`]) {
      const files = filesWith(saved);
      const mutant = (await mutantsOf(files, 'a.ts')).find(({ becomes }) =>
        becomes.includes('> 5'),
      );
      expect(mutant).to.include({ line: 3, in: 'Jar.isFull', was: code.split('\n')[2] });
      expect(sourceOf(mutated(files, mutant), 'a.ts')).to.equal(code.replace('>=', '>'));
    }
  });

  it('changes only the operator that it means to', async () => {
    const mutants = await mutantsOf(filesWith('f(a && b && c);'), 'a.ts');
    expect(mutants.map(({ becomes }) => becomes)).to.include('f((a || b) && c);');
  });

  it("isn't made of a file that is no code, or doesn't parse", async () => {
    expect(await mutantsOf(filesWith('[1]', 'a.json'), 'a.json')).to.deep.equal([]);
    expect(await mutantsOf(filesWith('a + ('), 'a.ts')).to.deep.equal([]);
  });

  it('may leave out one draw, however it is written, or all of them', () => {
    const files = filesWith(`class A { draw(g) { g.a(); } }
class B { draw = (g) => g.b(); }
abstract class C { abstract draw(g); redraw() { c(); } }
function draw(g) { g.d(); }`);
    expect(drawsLeftOut(files, 'a.ts').map((mutant) => mutant.in)).to.deep.equal([
      'A.draw',
      'B.draw',
      'draw',
    ]);
    const [blank] = nothingDrawn(files, 'a.ts');
    expect(sourceOf(mutated(files, blank), 'a.ts'))
      .to.contain('c();')
      .and.not.contain('g.');
  });

  it('is graded as far as its first lost line', async () => {
    const grader = await graderWith(`for (const [id, n] of [['a', 0], ['b', 1], ['c', 2]])
      line(id, 1, id, () => it('adds', () => void expect(solution().add(n, n)).to.equal(2 * n)));`);
    const file = `${grader.lab.id}/src/index.ts`;
    const files = filesWith("export const add = (a, b) => a + b, name = 'x';", file);
    const [, minus, nameless] = await mutantsOf(files, file);
    const run = [];
    const onTest = (title) => run.push(title);
    const lost = await firstLineLost(grader, files, minus, { seed: 1, onTest });
    expect(lost.id).to.equal('b');
    expect(run).to.deep.equal(['a, "adds"', 'b, "adds"']);
    expect(await firstLineLost(grader, files, nameless, { seed: 1, onTest })).to.equal(undefined);
    expect(run.slice(2)).to.deep.equal(['a, "adds"', 'b, "adds"', 'c, "adds"']);
  });
});
