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
import { ObjectTree } from '../../../classroom/student/panel/page/object-tree.ts';
import { whyNotUpload } from '../../../classroom/student/panel/panel-data.ts';
import { World } from '../../../framework/machinery/p5/world.ts';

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

  it('shows a small number as it is, and a long one rounded', () => {
    const game = { small: 0.00001, third: 1 / 3, large: 12_345.678_912, snapshot: () => ({}) };
    const [{ rows }] = new ObjectTree(Object.assign(World.still(), { game })).sections(0, {}, true);
    expect(rows[0].fold.rows.slice(0, 3).map(({ text }) => text)).to.deep.equal([
      '0.00001',
      '0.3333',
      '12345.6789',
    ]);
  });

  it('says to upload only a zip that is there, builds, and is of the work as it is', () => {
    const packed = { zip: 'Lab1.zip', status: 'graded', work: 'a' };
    expect(whyNotUpload({ check: { work: 'a' } }, packed)).to.equal(undefined);
    expect(whyNotUpload({ check: { work: 'b' } }, packed)).to.contain('You have changed');
    expect(whyNotUpload({ lacksZip: true }, packed)).to.contain('no longer there');
    expect(whyNotUpload({}, { ...packed, status: 'ungradable' })).to.contain('No test can be run');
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
