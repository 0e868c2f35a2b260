import { expect } from 'chai';
import { expectDifferentFrames, expectSameFrames, hint, line, tier } from '#rubric';
import { BUTTONS } from '../contract.ts';
import { LONGEST_MS, open } from './driver.ts';

line('welcome', 2, "The first screen doesn't show the board", () => {
  tier('F');
  hint('Begin in a welcome state that draws a title, and draw the board only after Start.');

  it('draws the board after Start, and not before', () => {
    const [a, b] = [open({ board: '9 r.......' }), open({ board: '12 .....b..' })];
    const [firstOfA, firstOfB] = [a.frame(), b.frame()];
    expectDifferentFrames(
      a.begin().frame(),
      b.begin().frame(),
      'After Start, two different boards should look different',
    );
    expectSameFrames(firstOfA, firstOfB, 'The first screen should not depend on the board');
  });

  it('waits for the player', () => {
    const game = open();
    game.wait(LONGEST_MS.nextPill);
    expect(game.phase, 'Until Start is pressed, the phase should be welcome').to.equal('welcome');
  });
});

line('start', 2, 'It offers a way to start', () => {
  tier('F');
  hint(
    "Return a button with the id BUTTONS.start from controls(). When handle() gets it, report the phase 'playing'.",
  );

  it('starts when the Start button is pressed', () => {
    const game = open();
    game.pressButton(BUTTONS.start);
    game.waitUntil(({ phase }) => phase === 'playing', LONGEST_MS.nextPill);
    expect(game.phase, 'After Start, the phase should be playing').to.equal('playing');
  });
});

line('move-help', 2, 'It says how to move the pill', () => {
  tier('F');
  hint('On the first screen, draw a line such as "Move with the arrow keys" with g.text().');

  it('names the keys that move the pill', () => {
    const words = open().words();
    const named = [[/arrow/i], [/left/i, /right/i], [/←/, /→/]].some((signs) =>
      signs.every((sign) => sign.test(words)),
    );
    const wanted = '"arrow", or "left" and "right", or ← and →';
    expect(named ? wanted : words, 'The first screen should name the keys').to.equal(wanted);
  });
});

line('pause-help', 2, 'It says how to pause', () => {
  tier('F');
  hint('On the first screen, draw a line such as "Press P to pause" with g.text().');

  it('names the key that pauses', () => {
    const words = open().words();
    const named = /paus/i.test(words) && /\bp\b|\[p\]|\(p\)/i.test(words);
    const wanted = '"pause", and "P" as a word of its own';
    expect(named ? wanted : words, 'The first screen should name the key').to.equal(wanted);
  });
});

line('quit', 2, 'It offers a way to quit', () => {
  tier('F');
  hint(
    "Offer a button with the id BUTTONS.quit. It leads to the phase 'quit', which shows a goodbye.",
  );

  it('quits when the Quit button is pressed', () => {
    const [game, untouched] = [open(), open()];
    game.pressButton(BUTTONS.quit);
    for (const each of [game, untouched]) each.wait(LONGEST_MS.row);
    expect(game.phase, 'After Quit, the phase should be quit').to.equal('quit');
    expectDifferentFrames(game.frame(), untouched.frame(), 'Quitting should change the picture');
  });
});
