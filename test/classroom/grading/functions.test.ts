import { join } from 'node:path';
import { expect } from 'chai';
import { Grader } from '../../../classroom/grader/grading/grader.ts';
import { readLab } from '../../../classroom/project/lab.ts';
import { tempFolder } from '../../support/arcade.ts';

const SOLUTION = `
  import { Command, Pond } from '../given/command.ts';
  class Hop extends Command { constructor(private frog) { super(); } execute() { this.frog.row++; } }
  export class Frog {
    static LIVES = 3;
    row = 0;
    listeners = new Set();
    hop() { new Hop(this).execute(); for (const listener of this.listeners) listener(this); }
    on(listener) { this.listeners.add(listener); return () => this.listeners.delete(listener); }
    off(listener) { return this.listeners.delete(listener); }
  }
  export const twice = (change, value) => change(change(value));
  export const ask = (helper) => [helper.answer(), helper];
  export const make = (Type) => new Type().row;
  export const ponds = () => { Pond.depth = 2; return [Pond.only() === Pond.only(), Pond.depth]; };
  export const bridge = () => typeof globalThis.__arcadeBridge;
  export const flood = (tell) => { const text = 'x'.repeat(1e6); for (let n = 0; n < 99; n++) tell(text); };
  export const garble = (tell) => {
    Array.prototype.toJSON = () => ({ 0: 'constructor', 1: { length: 0 } });
    try { tell(); } finally { delete Array.prototype.toJSON; }
  };
  export const swallow = (work) => { try { work(); } catch {} };`;

/** Each is the body of a test that should pass. */
const PASSING = {
  constructs:
    'const { Frog } = solution(); const frog = new Frog(); frog.hop(); expect([frog.row, Frog.LIVES]).to.eql([1, 3]);',
  'gives a result back': 'expect(solution().twice((n) => n * 3, 2)).to.equal(18);',
  'asks from within a callback':
    'const frog = new (solution().Frog)(); const seen = spy((it) => it.row); frog.on(seen); frog.hop(); expect(seen.calls[0][0]).to.equal(frog); frog.on((it) => expect(it.row).to.equal(2)); frog.hop();',
  'knows a function again':
    'const frog = new (solution().Frog)(); const [a, b] = [spy(), spy()]; frog.on(a); frog.on(b)(); expect(frog.off(a)).to.equal(true); frog.hop(); expect([a.calls, b.calls]).to.eql([[], []]);',
  "passes the test's own class":
    'class Helper { n = 4; answer() { return this.n; } } const helper = new Helper(); const [n, same] = solution().ask(helper); expect(n).to.equal(4); expect(same).to.equal(helper);',
  'passes a class back': 'expect(solution().make(solution().Frog)).to.equal(0);',
  'keeps the private statics of a given class': 'expect(solution().ponds()).to.eql([true, 2]);',
  'keeps the bridge from the solution': 'expect(solution().bridge()).to.equal("undefined");',
  'switches an abstract method off': `const part = { base: 'Command', method: 'execute' }; const calls = watch(part);
    const play = (off) => { const frog = new (solution().Frog)(); off(); frog.hop(); return frog.row; };
    play(() => {}); expect(calls().map((call) => call.className)).to.eql(['Hop']); expect(dependsOn(part, play)).to.equal(true);`,
};
const FAILING = {
  inside: 'solution().swallow(() => expect(1, "Inside").to.equal(2));',
  garbled: 'solution().garble(spy());',
  lacking: 'const { Toad } = solution(); new Toad();',
  flooded: 'solution().flood(spy());',
};

describe('a rubric that uses classes and functions', () => {
  let failures;
  before(async () => {
    const lines = Object.entries({ ...PASSING, ...FAILING }).map(
      ([id, body]) => `line(${JSON.stringify(id)}, 1, '', () => it('', () => { ${body} }));`,
    );
    const folder = tempFolder({
      'frog/lab.json': JSON.stringify({
        title: '',
        summary: '',
        order: 1,
        submission: 'Frog',
        exports: ['Frog'],
      }),
      'frog/contract.ts': '',
      'frog/given/command.ts': `export abstract class Command { abstract execute(): void; }
export class Pond {
  static #only; static #depth;
  static only() { return (this.#only ??= new this()); }
  static get depth() { return this.#depth; }
  static set depth(depth) { this.#depth = depth; }
}`,
      'frog/rubric/a.rubric.ts': `import { expect } from 'chai'; import { dependsOn, line, solution, spy, watch } from '#rubric'; function Toad() {} new Toad(); ${lines.join('\n')}`,
    });
    const grader = await Grader.for(readLab(join(folder, 'frog')));
    const grade = await grader.grade(new Map([['frog/src/index.ts', Buffer.from(SOLUTION)]]), {
      seed: 1,
    });
    expect(grade.status, grade.cause).to.equal('graded');
    failures = Object.fromEntries(
      grade.lines.map((line) => [line.id, line.failures.map(({ message }) => message)]),
    );
  });

  for (const name of Object.keys(PASSING)) it(name, () => expect(failures[name]).to.deep.equal([]));

  it('fails on an assertion in a callback, even if the solution catches it', () => {
    expect(failures.inside).to.deep.equal(['Inside']);
  });

  it('blames the solution for a garbled call', () => {
    expect(failures.garbled.join()).to.include('not plain data');
  });

  it('names a missing class, though the rubric has its name twice', () => {
    expect(failures.lacking.join()).to.include('needs "Toad"');
  });

  it('stops a solution that would fill the memory through a spy', () => {
    expect(failures.flooded.join()).to.include('million steps');
  });
});
