import { expect } from 'chai';
import { host } from '#host';
import { gradeCode, graderWith } from '../../support/toy-rubric.ts';

const STUCK =
  'export function stuck() { const big = Array(1e6).fill(1); for (;;) big.indexOf(2); }';
const kindsOf = ({ lines }) => lines.map(({ failures }) => failures[0]?.kind);

describe('the wall clock', () => {
  // Here it runs ten times as fast, but leaves every test half a second.
  const { ...real } = host;
  before(
    () => (host.endsWithin = (seconds, work) => real.endsWithin(Math.max(seconds / 10, 0.5), work)),
  );
  after(() => Object.assign(host, real));

  it('stops a submission that is stuck inside built-ins, holds it, and soon stops trying', async () => {
    const grader = await graderWith(
      `line('first', 1, 'A', () => it('a', () => solution().stuck()));
      line('fine', 1, 'A', () => it('a', () => expect(solution().one).to.equal(1)));
      for (let n = 0; n < 100; n++) line('' + n, 1, 'A', () => it('a', () => solution().stuck()));`,
    );
    const grade = await gradeCode(grader, `${STUCK} export const one = 1;`);
    expect(kindsOf(grade)).to.deep.equal(['stuck', undefined, ...Array(100).fill('stuck')]);
    const tried = grade.lines.filter(({ failures }) => /built-in/.test(failures[0]?.message));
    expect(tried).to.have.length(6);
    expect(grade.holds).to.have.length(1);
  });

  it('gives more time to a test that keeps within its budget', async () => {
    const grader = await graderWith(`
      let game;
      line('long', 1, 'A', () => {
        beforeEach(() => { game = new GameDriver(z.object({})); });
        it('a', () => { for (const start = Date.now(); Date.now() - start < 1600; ) game.wait(100); });
      });`);
    const code =
      'export const createGame = () => ({ snapshot: () => ({}), tick() { for (let n = 0; n < 1e5; n++); } });';
    expect(await gradeCode(grader, code)).to.include({ score: 1 });
  });
});
