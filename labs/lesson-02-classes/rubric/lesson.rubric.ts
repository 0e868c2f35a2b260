import { expect } from 'chai';
import {
  alreadyPasses,
  expectNowhere,
  expectThat,
  GameDriver,
  hint,
  line,
  sourceCode,
  z,
} from '#rubric';
import { LEAK_MS, type Snapshot } from '../contract.ts';

const SNAPSHOT = z.object({ air: z.number(), popped: z.boolean(), score: z.number() });

/** A game whose balloons hold 4, after these buttons. */
function after(...buttons: string[]): GameDriver<Snapshot> {
  const game = new GameDriver(SNAPSHOT, { setup: { limit: 4 } });
  for (const id of buttons) game.pressButton(id);
  return game;
}

line('plays', 1, 'Keep the game working', () => {
  alreadyPasses();
  hint(
    'A new balloon has `air = 0` and `popped = false`. Inside its class, write `this.` before a field.',
  );
  hint(
    '"No setter" means that a getter can only be read. Inside `Balloon`, change the field behind it.',
  );

  it('pops only when it is over its limit', () => {
    const game = after('big', 'puff');
    expect(game.snapshot(), 'It should hold 4').to.deep.equal({ air: 4, popped: false, score: 0 });
    game.pressButton('puff');
    expectThat(game.snapshot().popped, 'A balloon that holds 4 should pop at 5.');
  });

  it('scores a tied balloon, and loses the score to a pop', () => {
    expect(after('big', 'tie', 'puff', 'tie').snapshot().score, 'The score for 3 and 1').to.equal(
      4,
    );
    const { score } = after('big', 'tie', 'big', 'puff', 'puff', 'tie').snapshot();
    expect(score, 'The score after a pop').to.equal(0);
  });
});

line('class', 1, 'Write a class', () => {
  hint('Begin with `export class Balloon {`, and then a line for each field, such as `air = 0;`.');
  hint(
    'Declare `limit: number;`, and set it with `constructor(limit: number) { this.limit = limit; }`.',
  );
  hint('The last line of `newBalloon()` becomes `return new Balloon(limit);`.');

  it('makes its balloons from a class', () => {
    const code = sourceCode();
    const { fields } = code.classNamed('Balloon');
    expectThat(fields.length > 1, 'Give Balloon its fields: air, popped and limit.');
    expectThat(code.creates('Balloon').length > 0, 'Make each balloon with new Balloon(limit).');
  });
});

line('method', 1, 'Give it a method', () => {
  hint(
    "Move the two lines under `'puff'` into `pump`. There, `this.balloon.air` is just `this.air`.",
  );
  hint('The buttons then call `this.balloon.pump(1)` and `this.balloon.pump(3)`.');

  it('is pumped only through pump()', () => {
    const code = sourceCode();
    const balloon = code.classNamed('Balloon');
    const rest = code.outside(balloon);
    expectThat(balloon.defines('pump'), 'Give Balloon a method pump(amount: number).');
    expectNowhere(
      rest.changes('air', 'popped', 'puffs', 'burst'),
      'Call pump(), and let the balloon change itself.',
    );
    expectThat(rest.mentions('pump').length > 0, 'Call pump() for both buttons.');
    expectThat(
      after('big', 'big').snapshot().popped,
      'Two big puffs should pop a balloon that holds 4.',
    );
  });
});

line('private', 1, 'Make its fields private', () => {
  hint('`air = 0;` becomes `private puffs = 0;`. Change `this.air` to `this.puffs` in `pump` too.');
  hint(
    'The second getter is `get popped(): boolean { return this.burst; }`. `Party` needs no change.',
  );

  it('can be read, and not written', () => {
    const balloon = sourceCode().classNamed('Balloon');
    const open = balloon.fields.filter(({ isPrivate }) => !isPrivate).map(({ name }) => name);
    expectThat(
      open.length === 0,
      `Put private before these fields of Balloon: ${open.join(', ')}.`,
    );
    for (const name of ['air', 'popped']) {
      expectThat(balloon.defines(name), `Give Balloon a getter: get ${name}().`);
    }
  });
});

line('leak', 1, 'Now make it leak', () => {
  hint(
    "The timer is a field of `Party`. It has no clock, so call `this.leaking.tick(ms)` in `Party`'s `tick`.",
  );
  hint('In `Balloon`, write `leak(): void { if (this.puffs > 0) this.puffs -= 1; }`.');

  it('loses 1 a second, down to 0', () => {
    const game = after('big');
    game.wait(1.5 * LEAK_MS);
    expect(game.snapshot().air, 'Let 1 of its 3 air out after a second').to.equal(2);
    game.wait(4 * LEAK_MS);
    expect(game.snapshot().air, 'Stop the leak at 0').to.equal(0);
  });
});
