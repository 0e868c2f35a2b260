import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { runInNewContext } from 'node:vm';
import { expect } from 'chai';
import { keyFor, partsOf } from '../../../classroom/grader/grading/boards.ts';
import { Rubric } from '../../../classroom/grader/grading/rubric.ts';
import { withLoopGuard } from '../../../classroom/grader/pages/loop-guard.ts';
import { ruleOf } from '../../../classroom/project/assignment.ts';
import { allLabs, findLab, readLab } from '../../../classroom/project/lab.ts';
import { toolPath } from '../../../classroom/project/paths.ts';
import { fieldsOf } from '../../../classroom/site/diagram-pages/live-objects.ts';
import { withPrivateFieldsShown } from '../../../classroom/site/private-fields.ts';

describe("the parts of a student's page", () => {
  it("finds each line's own rule in its assignment", async () => {
    for (const lab of [...allLabs(), readLab(toolPath('template/firefly'))]) {
      const assignment = readFileSync(join(lab.folder, 'ASSIGNMENT.md'), 'utf8');
      const { lines } = await Rubric.load(lab);
      const lacking = lines.filter((line) => !ruleOf(line.id, assignment));
      expect(
        lacking.map(({ id }) => id),
        lab.id,
      ).to.deep.equal([]);
    }
  });

  it('shows no rule where none is marked', () => {
    const rule = 'A frog will hop when it is clicked.';
    expect(ruleOf('hop', `# Pond\n\nFlies buzz.\n\n${rule}`)).to.equal(undefined);
    expect(ruleOf('hop', `Flies buzz.\r\n\r\n${rule} <!-- lines: hop -->\r\n`)).to.match(/^A frog/);
  });

  it('tells the boards in a failure from its words', () => {
    const { boardKey } = findLab('dr-mario-basic');
    const text = 'the pill is\n 3 ...RY...\n15 b.......\nR in row 16, column 0: off the board';
    const rows = new Map([
      [3, '...RY...'],
      [15, 'b.......'],
    ]);
    expect(partsOf(text, boardKey)).to.deep.equal([
      'the pill is',
      { rows, columns: 8 },
      'R in row 16, column 0: off the board',
    ]);
    expect(keyFor([text], boardKey)).to.have.keys('.', 'R', 'Y', 'b');
    expect(keyFor(['playing', '[ 4, 5 ]'], boardKey)).to.equal(undefined);
  });

  it('stops each kind of endless loop and recursion in a page, and changes no other', () => {
    const inPage = (code) => {
      let ms = 0;
      const page = { document: {}, queueMicrotask() {}, Date: { now: () => (ms += 10) } };
      return runInNewContext(withLoopGuard(code), page);
    };
    for (const code of [
      'while (true);',
      'do {} while (1)',
      'a: for (;;) for (;;) continue a;',
      'for (;;) try { for (;;) {} } catch {}',
      'for (const item of { [Symbol.iterator]: () => ({ next: () => ({}) }) }) item;',
    ]) {
      expect(() => inPage(code), code).to.throw('A loop was still running');
    }
    for (const code of [
      'const f = (n) => (n ? f(n - 1) + f(n - 1) : 1); f(99)',
      'function f(n) { "use strict"; if (n) try { f(n - 1) } finally { f(n - 1) } } f(99)',
      'const all = new Set([0]); all.forEach((n) => ({ all: all.add(n + 1) }))',
      'class A { get a() { return this.#b(99) } #b(n) { n && [this.#b(n - 1), this.#b(n - 1)] } } new A().a',
    ]) {
      expect(() => inPage(code), code).to.throw('A function was still running');
    }
    expect(() => inPage('const f = () => {}; for (;;) f();')).to.throw('A loop was');
    const sum =
      'let n = 0; for (const a of [1, 2]) for (const b in [5, 6]) if (a) n++; else n--; n';
    expect(inPage(sum)).to.equal(4);
  });

  it('reads #private fields, also inherited ones', () => {
    const code =
      'class A { #a = 1; m() { return this.#a } } class B extends A { b = 2; #c = 3 }; new B()';
    expect(fieldsOf(runInNewContext(withPrivateFieldsShown(code)))).to.deep.equal([
      ['b', 2],
      ['#a', 1],
      ['#c', 3],
    ]);
  });
});
