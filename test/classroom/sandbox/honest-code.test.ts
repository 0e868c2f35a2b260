import { expect } from 'chai';
import { failureOf, gradeCode, graderWith } from '../../support/toy-rubric.ts';

const COUNT = 'z.object({ count: z.int() })';
const game = (members, top = '') =>
  `${top}; export const createGame = () => ({ size: { width: 9, height: 9 }, snapshot: () => ({ count: 0 }), ${members} });`;
const passes = async (test, code) => expect(await failureOf(test, code)).to.equal(undefined);

describe('variables at module level', () => {
  const code = game(
    'tick() { count++; }, snapshot: () => ({ count, star })',
    'let count = 0; const star = Math.random()',
  );
  const twins = (options, count) => `
    const shape = z.object({ count: z.int(), star: z.number() });
    const a = new GameDriver(shape, ${options});
    a.wait(50);
    const b = new GameDriver(shape, ${options});
    expect(b.snapshot()).to.deep.equal({ count: ${count}, star: a.snapshot().star });`;

  it("are each game's own when the driver asks", () =>
    passes(twins('{ ownModule: true }', 0), code));
  it("are shared when it doesn't", () => passes(twins('{}', 3), code));

  it('are kept apart in a replay too', async () => {
    const grader = await graderWith(`line('a', 1, 'A', () => it('a', () => {
      for (const ms of [50, 17]) new GameDriver(${COUNT}, { ownModule: true }).wait(ms);
      expect(1).to.equal(2);
    }));`);
    const drawing = game('tick() { n++; }, draw(g) { g.text(n, 1, 5); }', 'let n = 0');
    const { lines } = await gradeCode(grader, drawing);
    const { marks, moments } = await grader.replay(lines[0].failures[0], 10);
    expect(marks[moments.at(-1).marks[0]].text.words).to.equal('1');
  });

  it('may take long to fill, however many games a test makes', () =>
    passes(
      `for (let n = 0; n < 4; n++) new GameDriver(${COUNT}, { ownModule: true });`,
      game('', 'for (let n = 0; n < 2e6; n++);'),
    ));
});

describe("what a game returns is read by the contract's fields", () => {
  const CELLS = `
    class Half { #row = 3; extra = 1n; get row() { return this.#row; } }
    const [a, b] = [new Half(), new Half()];
    const board = { cells: [a, b], best: { x: a }, get count() { return 2; } };
    Object.assign(a, { partner: b, cells: board.cells, board }); b.partner = a`;

  it('in a snapshot with getters, instances, extra fields and links', () =>
    passes(
      `const CELL = z.object({ row: z.int() });
      const shape = z.object({ count: z.int(), cells: z.array(CELL), best: z.optional(z.record(z.string(), CELL)) });
      expect(new GameDriver(shape).snapshot()).to.deep.equal({ count: 2, cells: [{ row: 3 }, { row: 3 }], best: { x: { row: 3 } } });`,
      game('snapshot: () => board', CELLS),
    ));

  it('in controls and the size', () =>
    passes(
      `const game = new GameDriver(${COUNT});
      expect(game.control('bar')).to.include({ kind: 'progress', label: '7', value: 4, place: 'right' });
      expect(game.frame().size).to.deep.equal({ width: 30, height: 20 });`,
      game(
        'controls: () => [new Bar()], size: new Size()',
        `class Bar { kind = 'progress'; id = 'bar'; label = 7; self = this; get value() { return 4; } get place() { return 'right'; } }
        class Size { height = 20; self = this; get width() { return 30; } }`,
      ),
    ));

  it("in a function's result, through unions and tuples", () =>
    passes(
      `const CELL = z.object({ row: z.int() });
      const shape = z.nullable(z.union([z.object({ refusal: z.string() }), z.object({ cells: z.tuple([CELL, CELL]) })]));
      expect(kit.resultOf(shape, solution(), 'make')).to.deep.equal({ cells: [{ row: 3 }, { row: 3 }] });`,
      `${CELLS}; export const make = () => board;`,
    ));

  it('and a loose schema keeps the other fields', () =>
    passes(
      `expect(new GameDriver(z.looseObject({})).snapshot()).to.deep.equal({ more: [{ a: 1 }] });`,
      game('snapshot: () => ({ more: [{ a: 1 }] })'),
    ));

  it('and a link where a number belongs is named as a wrong field', async () => {
    const code = game('snapshot: () => ({ count: a })', CELLS);
    const { kind, message } = await failureOf(`new GameDriver(${COUNT});`, code);
    expect(kind).to.equal('shape');
    expect(message).to.contain('snapshot.count').and.contain('received object');
  });

  it('and a test can see what a function does to its argument', () =>
    passes(
      `const data = kit.byReference({ gems: 1 });
      expect(kit.resultOf(z.int(), solution(), 'pay', data)).to.equal(2);
      expect(data.gems).to.equal(2);`,
      'export const pay = (data) => ++data.gems;',
    ));
});

describe('the budget', () => {
  const loop = (side) =>
    `for (let x = 0; x < ${side}; x++) for (let y = 0; y < ${side}; y++) if (Math.abs(x - y) < 9) sum += Math.min(x, y);`;
  const gradeTicks = async (tick, ms) => {
    const grader = await graderWith(
      `line('a', 1, 'A', () => it('a', () => new GameDriver(${COUNT}).wait(${ms})));`,
    );
    const grade = await gradeCode(grader, game(`tick() { ${tick} }`, 'let sum = 0, ticks = 0'));
    return { ...grade.lines[0].failures[0], isHeld: grade.holds.length > 0 };
  };

  it('covers a loop of 250 x 250 in every tick', async () => {
    expect(await gradeTicks(loop(250), 1500)).to.deep.equal({ isHeld: false });
  });

  for (const [what, tick, ms] of [
    ['a larger loop in every tick', loop(800), 60_000],
    ['one tick that outlasts the whole budget', loop(2200), 1],
  ]) {
    it(`holds a game with ${what}, and doesn't say that it never ends`, async () => {
      const failure = await gradeTicks(tick, ms);
      expect(failure).to.include({ kind: 'slow', isHeld: true });
      expect(failure.message).to.contain('too slow').and.not.contain('never');
    });
  }

  it('ends an endless tick without a hold, whatever the ticks before it have earned', async () => {
    const tick = 'if (++ticks === 3000) for (let n = 1; ; n++) if (n % 1e6 === 0) console.log(n);';
    const { kind, isHeld, output } = await gradeTicks(tick, 60_000);
    expect([kind, isHeld]).to.deep.equal(['steps', false]);
    expect(output.split('\n').length).to.be.within(10, 51);
  });
});

describe('a game that lacks a method', () => {
  it('draws nothing, offers nothing and takes no notice', () =>
    passes(
      `const game = new GameDriver(${COUNT});
      game.press('KeyP');
      game.wait(50);
      expect([game.controls(), game.frame().marks, game.words()]).to.deep.equal([[], [], '']);`,
      game(''),
    ));

  it('offers nothing if controls() returns nothing, as in the page', () =>
    passes(
      `expect(new GameDriver(${COUNT}).controls()).to.deep.equal([]);`,
      game('controls() {}'),
    ));

  it('is told so if it is snapshot()', async () => {
    const failure = await failureOf(`new GameDriver(${COUNT});`, game('snapshot: undefined'));
    expect(failure.message).to.contain('no snapshot() method');
  });
});

describe('a message', () => {
  for (const test of [
    "expect('7 points', 'The label').to.match(/(?<!\\d)8/);",
    "expect('8 points').not.to.match(/(?<!\\d)8/);",
    "expect('8 points').to.not.match(/(?<!\\d)8/);",
    "expect(() => { throw new Error('7'); }).to.throw(/(?<!\\d)8/);",
  ]) {
    it(`shows no regular expression for ${test}`, async () => {
      const { message, expected, actual } = await failureOf(test, '');
      expect(`${message} ${expected} ${actual}`).not.to.contain('(?<');
      expect(actual).to.match(/[78]/);
    });
  }

  it('says in plain words that an object links back to itself', async () => {
    const code = 'export function make() { const a = {}; a.a = a; return a; }';
    const { message } = await failureOf('solution().make();', code);
    expect(message).to.contain('links back to itself').and.not.contain('circular');
  });
});
