import { expect } from 'chai';
import { Checker } from '../../../classroom/student/panel/checker.ts';
import { LiveCheck } from '../../../classroom/student/panel/live-check.ts';
import { graderWith } from '../../support/toy-rubric.ts';

const RUBRIC = `for (const id of ['a', 'b', 'c']) {
  line(id, 1, id, () => it('is right', () => void expect(solution().right()).to.contain(id)));
}`;

/** Like 'a+ b- c?', for a line that passes, one that fails, and one that waits. */
const marksOf = ({ lines }) =>
  lines.map(({ id, earned, isWaiting }) => id + (isWaiting ? '?' : earned ? '+' : '-')).join(' ');
const passing = (ids) => `export const right = () => '${ids}';`;

describe('the live check', () => {
  let grader, live, code, others;
  before(async () => (grader = await graderWith(RUBRIC)));
  beforeEach(() => {
    const checker = new Checker(1);
    others = [];
    const read = async () => {
      const files = new Map([[`${grader.lab.id}/src/index.ts`, Buffer.from(code)], ...others]);
      return [grader, { files, holds: [] }];
    };
    live = new LiveCheck({
      about: () => ({ lab: {} }),
      check: (order) => checker.check(read, order),
      answer: (_, name) => checker.failure(grader.lab.id, name),
      typeErrors: async () => [],
    });
  });

  /** Saves code, and gives each different row of marks that the panel is told until the score. */
  function save(text, { chosen, onState }: { chosen?; onState? } = {}) {
    code = text;
    live.outdate();
    const seen = new Set();
    return new Promise((resolve, reject) => {
      const stop = live.follow((state) => {
        seen.add(marksOf(state));
        onState?.(state);
        if (state.problem) reject(new Error(state.problem));
        if (state.check) resolve((stop(), [...seen].filter(Boolean)));
      }, chosen);
    });
  }

  it('answers first for the lines to do, and shows nothing of the earlier code', async () => {
    expect(await save(passing('ab'))).to.deep.equal([
      'a? b? c?',
      'a+ b? c?',
      'a+ b+ c?',
      'a+ b+ c-',
    ]);
    expect(await save(passing('bc'))).to.deep.equal([
      'a? b? c?',
      'a? b? c+',
      'a- b? c+',
      'a- b+ c+',
    ]);
    expect(live.state).to.deep.include({ inHand: 'c', changed: ['a', 'c'] });
  });

  it('answers first for a chosen line, or else for the one that was won last', async () => {
    await save(passing('ac'));
    expect((await save(passing('abc'), { chosen: 'c' }))[1]).to.equal('a? b? c+');
    expect((await save(passing('cba')))[1]).to.equal('a? b+ c?');
  });

  it('keeps the line in hand, and what was won, over code that does not build', async () => {
    await save(passing('a'));
    await save(passing('ab'));
    await save('class {');
    expect(live.state.check.status).to.equal('ungradable');
    expect((await save(passing('ab')))[1]).to.equal('a? b? c-');
    expect(live.state.changed).to.deep.equal(['b']);
  });

  it('takes a change of assets for an edit, and one of the README for none', async () => {
    await save(passing('a'));
    await save(passing('ab'));
    others = [[`${grader.lab.id}/README.md`, Buffer.from('No bugs.')]];
    await save(code);
    expect(live.state.changed).to.deep.equal(['b']);
    others = [[`${grader.lab.id}/assets/ship.png`, Buffer.from('')]];
    await save(code);
    expect(live.state.changed).to.deep.equal([]);
  });

  it('drops a check that a save overtakes', async () => {
    const onState = (state) => {
      if (marksOf(state) !== 'a+ b? c?') return;
      code = passing('');
      live.outdate();
      live.catchUp();
    };
    const seen = await save(passing('abc'), { onState });
    expect(seen.slice(2)).to.deep.equal(['a- b? c?', 'a- b- c?', 'a- b- c-']);
  });

  it('records a replay once, however often a page asks for it', async () => {
    const replayOfA = async () =>
      (await live.answer('failure', { line: 'a', test: 'is right' })).shown.replay;
    await save(passing(''));
    const first = await replayOfA();
    expect(first).to.have.property('moments');
    expect(await replayOfA()).to.equal(first);
    await save(passing('b'));
    expect(await replayOfA()).not.to.equal(first);
  });

  it('gives a failure before the check has ended, and none of a line that waits', async () => {
    await save(passing(''));
    const asked = [];
    const ask = async (line) => {
      const answer = await live.answer('failure', { line, test: 'is right' });
      return [answer?.shown.test, live.state.check];
    };
    const onState = (state) => {
      if (marksOf(state) === 'a- b? c?') asked.push(ask('a'), ask('c'));
    };
    await save(passing('x'), { onState });
    expect(await Promise.all(asked)).to.deep.equal([
      ['is right', undefined],
      [undefined, undefined],
    ]);
  });
});
