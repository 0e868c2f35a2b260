import { expect } from 'chai';
import { randomMoves } from '../../../classroom/grader/rubric/random-moves.ts';
import { gradeCode, graderWith } from '../../support/toy-rubric.ts';

/** Each key adds one to a count. A fault costs the line of the last key that it needs. */
const RUBRIC = `
  const idle = kit.waitFor(1);
  const keys = ['a', 'b', 'c'].map((key) => ({
    name: key, key, idle, make(game) { game.hold(key); game.wait(1); },
  }));
  const start = () => new GameDriver(z.object({ count: z.number() }));
  const play = new kit.RandomPlay([{ start, moves: kit.randomMoves([...keys, idle], 10) }], {
    look: (game) => game.snapshot().count,
    check: ({ move, before }, after) =>
      expect(after, 'The count').to.equal(before + (move.key ? 1 : 0)),
    lineFor: ({ move }) => move.key,
  });
  for (const id of ['a', 'b', 'c']) line(id, 1, id, () => it(id, () => play.expectNoFaultOf(id)));`;

describe('random play', () => {
  let grader;
  before(async () => void (grader = await graderWith(RUBRIC)));

  async function failuresOf({ handle = '', tick = '' }) {
    const grade = await gradeCode(
      grader,
      `let count = 0, ticks = 0, keys = '';
      export const createGame = () => ({
        handle({ key }) { count++; keys += key; ${handle} },
        tick() { ticks++; ${tick} },
        snapshot: () => ({ count }),
      });`,
    );
    expect(grade.status, grade.cause).to.equal('graded');
    return grade.lines.flatMap(({ failures }) => failures);
  }

  it('troubles no right game', async () => {
    expect(await failuresOf({})).to.deep.equal([]);
  });

  it('cuts a crash down to the moves that it needs, and replays just those', async () => {
    const [failure, ...others] = await failuresOf({ handle: 'if (/b.*b.*c/.test(keys)) null.x;' });
    expect(others).to.deep.equal([]);
    expect(failure).to.include({ test: 'c', kind: 'exception' });
    expect(failure.message).to.match(/^The moves were: b, b, c\.\nIt threw TypeError/);
    expect(failure.place).to.match(/index\.ts:3$/);
    const { moments } = await grader.replay(failure, 10);
    expect(moments.flatMap(({ input }) => input ?? [])).to.deep.equal(['b', 'b', 'c']);
  });

  it('charges a broken rule once, though each key breaks it', async () => {
    const failures = await failuresOf({ handle: 'count++;' });
    expect(failures).to.have.lengthOf(1);
    expect(failures[0]).to.include({ kind: 'assertion', expected: '1', actual: '2' });
    expect(failures[0].message).to.match(/^The moves were: [abc]\.\nThe count$/);
  });

  it('blames no key for what time alone brings', async () => {
    for (const tick of [1, 2, 3, 4]) {
      expect(await failuresOf({ tick: `if (ticks === ${tick}) null.x;` })).to.deep.equal([]);
    }
  });

  it('charges a call that never ends to its own line, and not to the one that asked first', async () => {
    const failures = await failuresOf({ handle: "if (key === 'b') (function f() { f(); })();" });
    expect(failures.map(({ test, kind }) => [test, kind])).to.deep.equal([['b', 'recursion']]);
  });

  it('makes the same moves from the same seed, and keeps a list together', () => {
    const moves = (seed) => randomMoves(['a', 'b', ['c', 'd']], 20, seed).join('');
    expect(moves(1)).to.equal(moves(1)).and.not.to.equal(moves(2));
    expect(moves(1)).to.match(/^(a|b|cd){60}$/);
  });
});
