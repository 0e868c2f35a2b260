import { expect } from 'chai';
import {
  expectDifferentFrames,
  expectSameFrames,
  hint,
  judgeFrames,
  line,
  settle,
  SETTLE_MS,
  tier,
} from '#rubric';
import { BUTTONS } from '../contract.ts';
import { LONGEST_MS, open } from './driver.ts';
import { itHoldsInRandomPlay } from './random-play.ts';

line('welcome', 2, "The first screen doesn't show the board", () => {
  tier('F');
  hint(
    "Begin in a state that draws a title and no board. Leave it for the phase 'playing' when handle() gets BUTTONS.start.",
  );

  it('waits for Start', () => {
    const game = open();
    game.wait(LONGEST_MS.nextPill);
    expect(game.phase, 'Until Start is pressed, the phase should be welcome').to.equal('welcome');
    game.use(BUTTONS.start);
    game.waitUntil(({ phase }) => phase !== 'welcome', LONGEST_MS.nextPill);
    expect(game.phase, "When Start is pressed, make snapshot() give the phase 'playing'").to.equal(
      'playing',
    );
  });

  it('looks the same whatever the board', () => {
    const games = [
      open({ board: '4 r......b 9 ...y.... 15 b......r' }),
      open({ board: '6 .b....y. 12 .....b.. 14 ..r.y...' }),
    ] as const;
    settle(games);
    expectSameFrames(
      games[0].frame(),
      games[1].frame(),
      'The first screen should not depend on the board',
    );
  });

  itHoldsInRandomPlay('welcome');
});

/** The first screen's words may fade in or blink, so there are a few looks. */
function expectHelp(says: (words: string) => boolean, wanted: string, message: string): void {
  const game = open();
  const isSaid = game.waitUntil(() => says(game.words()), SETTLE_MS + 500, 350);
  expect(isSaid ? wanted : game.words() || 'no words', message).to.equal(wanted);
}

line('start', 2, 'It offers a way to start', () => {
  tier('F');
  hint(
    "Return a button with the id BUTTONS.start from controls(). When handle() gets it, report the phase 'playing'.",
  );

  it('starts when the Start button is pressed', () => {
    const game = open();
    game.pressButton(BUTTONS.start);
    game.waitUntil(({ phase }) => phase === 'playing', LONGEST_MS.nextPill);
    expect(game.phase, "When Start is pressed, make snapshot() give the phase 'playing'").to.equal(
      'playing',
    );
  });
});

line('move-help', 2, 'It says how to move the pill', () => {
  tier('F');
  hint('On the first screen, draw a line such as "Move with the arrow keys" with g.text().');

  it('names the keys that move the pill', () => {
    const ways = [[/arrow/i], [/left/i, /right/i], [/[←⬅◀◄⇦]/, /[→➡▶►⇨]/]];
    expectHelp(
      (words) => ways.some((signs) => signs.every((sign) => sign.test(words))),
      '"arrow", or "left" and "right", or ← and →',
      'The first screen should name the keys',
    );
  });
});

line('pause-help', 2, 'It says how to pause', () => {
  tier('F');
  hint('On the first screen, draw a line such as "Press P to pause" with g.text().');

  it('names the key that pauses', () => {
    expectHelp(
      (words) => /paus/i.test(words) && /\bp\b/i.test(words),
      '"pause", and "P" as a word of its own',
      'The first screen should name the key',
    );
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
    judgeFrames([game, untouched], (frames) =>
      expectDifferentFrames(...frames, 'Quitting should change the picture'),
    );
  });

  itHoldsInRandomPlay('quit');
});
