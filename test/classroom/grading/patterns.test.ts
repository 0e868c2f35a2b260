import { expect } from 'chai';
import { failureOf } from '../../support/toy-rubric.ts';

const SKIPS = "{ base: 'BaseIterator', method: 'next', how: 'repeat' }";
const IGNORED = "{ base: 'StateMachine', method: 'changeTo' }";
const BARE = "{ base: 'State', method: 'join', how: 'ignore-subclass' }";
const CLASSES = `import { BaseIterator, State, StateMachine } from '#framework';
  class Three extends BaseIterator { n = 0; hasNext() { return this.n < 3; } advance() { return this.n++; } }
  class Label extends State { constructor(public name) { super(); } }
  class Doer extends Label { work() { return 7; } }
  const machine = new StateMachine(new Label('a'));
  let calls = 0, kept;`;

describe('dependsOn', () => {
  for (const [what, part, body, matters] of [
    ['an iterator that is used', SKIPS, 'return [...new Three()];', true],
    ['one whose items are kept in a variable', SKIPS, 'return (kept ??= [...new Three()]);', true],
    [
      'one that is run through for show',
      SKIPS,
      'for (const _ of new Three()); return ++calls;',
      false,
    ],
    [
      'a machine that is for show',
      IGNORED,
      "machine.changeTo(new Label('b')); return Math.random();",
      false,
    ],
    [
      'code that throws without it',
      IGNORED,
      "machine.changeTo(new Doer('b')); return machine.current.work();",
      true,
    ],
    [
      'code that never ends without it',
      IGNORED,
      "machine.changeTo(new Label('b')); const { name } = machine.current; while (name !== 'b');",
      true,
    ],
    [
      'states that do the work',
      BARE,
      "machine.changeTo(new Doer('b')); return machine.current.work();",
      true,
    ],
    [
      'states that are only names',
      BARE,
      "machine.changeTo(new Label('b')); return machine.current.name;",
      false,
    ],
  ]) {
    it(`is ${matters} for ${what}, and the test goes on with the part switched on`, async () => {
      const test = `
        expect(kit.dependsOn(${part}, (switchOff) => (switchOff(), solution().run()))).to.equal(${matters});
        expect(solution().three()).to.deep.equal([0, 1, 2]);`;
      const code = `${CLASSES} export function run() { ${body} } export const three = () => [...new Three()];`;
      expect(await failureOf(test, code)).to.equal(undefined);
    });
  }

  it('fails the test if the usual run fails', async () => {
    const test = `kit.dependsOn(${SKIPS}, () => solution().run());`;
    expect(await failureOf(test, 'export const run = () => null.x;')).to.include({
      kind: 'exception',
    });
  });

  it('takes a method that does not exist for a fault of the rubric', async () => {
    const test = "kit.dependsOn({ base: 'State', method: 'chnage' }, () => 1);";
    expect(await failureOf(test, '').catch(({ message }) => message)).to.contain('State.chnage()');
  });

  it('says that an interface has nothing to switch off', async () => {
    const test = "kit.dependsOn({ base: 'Selectable', method: 'select' }, () => 1);";
    const message = await failureOf(test, '').catch((error) => error.message);
    expect(message).to.contain('Selectable is an interface');
  });
});
