import * as chai from 'chai';
import Mocha from 'mocha';
import * as framework from '#framework';
import { host } from '#host';
import type { Lab } from '../../project/lab-value.ts';
import { messageOf, UserError } from '../../project/user-error.ts';
import * as kit from '../rubric/index.ts';
import { lineOf, type Line } from '../rubric/line.ts';
import { maxOf } from './results.ts';

const MODULES: Record<string, unknown> = { chai, '#rubric': kit, '#framework': framework };

/** Is asked for between the public suites and the private ones. */
const MARK = '#private';

const withheld = new WeakSet<Line>();

/** A lab's mocha suites: rubric/*.rubric.ts in the order of their names, and then rubric/private/'s. */
export class Rubric {
  readonly lines: readonly Line[];
  /** The suites and the contract, as one script. */
  readonly code: string;
  private readonly declare: (require: (name: string) => unknown) => void;

  static async load(lab: Lab): Promise<Rubric> {
    try {
      return new Rubric(await host.tool.rubricScript(lab));
    } catch (error) {
      throw new UserError(`The rubric in ${lab.folder}/rubric is broken. ${messageOf(error)}`);
    }
  }

  private constructor(code: string) {
    // oxlint-disable-next-line typescript/no-implied-eval
    this.declare = new Function('require', code) as never;
    this.code = code;

    const lines = new Set<Line>();
    const visit = (suite: Mocha.Suite): void => {
      const line = lineOf(suite);
      if (line && !line.isManual && suite.total() === 0) {
        throw new Error(`"${suite.title}" has no tests.`);
      }
      for (const test of suite.tests) {
        if (!line) throw new Error(`The test "${test.title}" is in no line().`);
        if (test.isPending()) throw new Error(`The test "${test.title}" is skipped.`);
      }
      if (line) lines.add(line);
      suite.suites.forEach(visit);
    };
    visit(this.mocha().suite);
    this.lines = [...lines];
    if (lines.size === 0) throw new Error('It has no line().');
    const twice = this.lines.find(({ id }, at) => this.lines.findIndex((l) => l.id === id) < at);
    if (twice) throw new Error(`Two lines have the id "${twice.id}".`);
  }

  /** Those of rubric/private/, with any that a person marks. */
  get withheldLines(): Line[] {
    return this.lines.filter((line) => withheld.has(line));
  }

  get max(): number {
    return maxOf(this.lines);
  }

  /** A new mocha with these suites in it, which prints nothing and has no time limit. */
  mocha(): Mocha {
    const mocha = new Mocha({ reporter: class {} as never, timeout: 0, forbidOnly: true });
    const globals: Record<string, unknown> = {};
    // Mocha's own loader sends this event. If it is renamed, `describe` is undefined in each rubric.
    mocha.suite.emit('pre-require', globals, 'rubric.js', mocha);
    // `describe` and `it` are global only for this moment, so that another mocha may be running.
    const before = Object.fromEntries(
      Object.keys(globals).map((name) => [name, Reflect.get(globalThis, name)]),
    );
    Object.assign(globalThis, globals);
    try {
      let publicCount = Infinity;
      this.declare((name) =>
        name === MARK ? (publicCount = mocha.suite.suites.length) : MODULES[name],
      );
      mocha.suite.suites.slice(publicCount).forEach(markPrivate);
    } finally {
      Object.assign(globalThis, before);
    }
    return mocha;
  }
}

function markPrivate(suite: Mocha.Suite): void {
  const line = lineOf(suite);
  if (line) withheld.add(line);
  if (line && !line.isManual) line.isPrivate = true;
  suite.suites.forEach(markPrivate);
}
