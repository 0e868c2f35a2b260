import { expect } from 'chai';
import { useHeadlessShell } from '../support/browser.ts';
import { graderWith } from '../support/toy-rubric.ts';
import { inWorkplace, serveChecker } from '../support/web-checker.ts';

describe('a test that is stuck in a browser', () => {
  const { open } = useHeadlessShell();

  it('is ended from outside, and the run goes on', async () => {
    const { lab } = await graderWith(
      `
      line('before', 1, 'A', () => it('a', () => expect(solution().one()).to.equal(1)));
      line('stuck', 2, 'B', () => it('b', () => solution().search()));
      line('after', 4, 'C', () => it('c', () => expect(solution().one()).to.equal(1)));`,
      { 'ASSIGNMENT.md': '', 'index.html': '', 'main.ts': '', 'starter/index.ts': '' },
    );
    const code = `export const one = () => 1;
      export function search() { const list = Array(1e6).fill(0); for (;;) list.indexOf(1); }`;
    const files = new Map([[`${lab.id}/src/index.ts`, Buffer.from(code)]]);
    const site = await serveChecker([lab]);
    const tab = await open(site.url);
    // The page counts a test's time in ticks, so its 15 s are up in under 4.
    await tab.evaluate(
      '{ const real = setInterval; setInterval = (tick, ms) => real(tick, ms / 4); }',
    );
    const { lines } = await inWorkplace(tab, lab.id, files, 'workplace.check({})').finally(
      site.stop,
    );
    expect(lines.map(({ earned, failures }) => failures[0]?.kind ?? earned)).to.deep.equal([
      1,
      'stuck',
      4,
    ]);
  });
});
