import { expect } from 'chai';
import { budget, expectReadable, hint, line, numbersIn, seeds } from '#rubric';
import { CLEAR_ROWS, VIRUSES } from '../../dr-mario-basic/contract.ts';
import { FAR_VIRUS, LONGEST_MS } from '../../dr-mario-basic/rubric/driver.ts';
import { CONTROLS } from '../contract.ts';
import { AUTOPILOT_PILLS, clearLevel } from './autopilot.ts';
import { LONG_GAME_STEPS, open, start, type ExtraDriver } from './driver.ts';

const SLIDER_SPANS = { from: 5, to: 20 };
const LAST_LEVEL = 4;
/** The games in which level 2 is counted, and in which the autopilot may try to get further. */
const DEALS = 6;

function sliderOf(game: ExtraDriver): { min: number; max: number; value: number } {
  const slider = game.control(CONTROLS.viruses);
  if (slider?.kind === 'slider') return slider;
  return expect.fail(
    `Add a slider to your first screen: return one from controls(), with the id '${CONTROLS.viruses}'`,
  );
}

function slide(game: ExtraDriver, value: number): void {
  game.use(CONTROLS.viruses, value);
  game.wait(1);
}

line(
  'slider',
  10,
  "A slider, set before the start, gives the first level's number of viruses",
  () => {
    hint(
      "Offer a 'slider' control with the id CONTROLS.viruses. Keep the value of each input with that id, and deal that many at Start.",
    );
    budget(LONG_GAME_STEPS);

    it('offers a slider that begins at ten', () => {
      const { min, max, value } = sliderOf(open());
      expect(value, "The slider's first value").to.equal(VIRUSES);
      expect(min, "The slider's min").to.be.within(1, SLIDER_SPANS.from);
      expect(max, "The slider's max").to.be.at.least(SLIDER_SPANS.to);
    });

    it('deals as many viruses as it says', () => {
      const { min, max } = sliderOf(open());
      const low = Array.from({ length: SLIDER_SPANS.to - min }, (_, index) => min + index);
      const high = [Math.round((SLIDER_SPANS.to + max) / 2), max - 1, max];
      for (const count of new Set([...low, ...high])) {
        const game = open();
        // A hand passes other values on its way.
        for (const value of [count === max ? min : max, count]) slide(game, value);
        expect(sliderOf(game).value, 'The slider should show its new value').to.equal(count);
        const rows = game.beginWith().viruses.map(({ row }) => row);
        expect(rows.length, `The viruses, with the slider at ${count}`).to.equal(count);
        expect(Math.min(...rows), 'The highest row with a virus').to.be.at.least(CLEAR_ROWS);
        game.expectNoClash('Each virus should have a cell of its own');
      }
    });

    it('writes no other number for the viruses', () => {
      const count = 17;
      const game = open();
      const expectCount = (where: string): unknown =>
        expectReadable(
          game,
          (words) =>
            !/virus(es)?( \w+)? *[:=]\s*0*10\b/i.test(words) || numbersIn(words).includes(count),
          () => `the number ${count}`,
          `With the slider at ${count}, the number of viruses ${where} should follow it`,
        );
      slide(game, count);
      expectCount('on the first screen');
      game.beginWith();
      expectCount('in the game');
    });

    it("gives way to the setup's board", () => {
      const game = open({ board: FAR_VIRUS });
      slide(game, sliderOf(game).max);
      game.beginWith().expectBoard('setup.board should win over the slider', FAR_VIRUS);
    });
  },
);

line('difficulty', 10, 'The number of viruses rises from each level to the next', () => {
  hint(
    "Work each board's number of viruses out from the level's number, and not from what was left.",
  );
  budget(LONG_GAME_STEPS);

  function onSecondLevel(seed: number): ExtraDriver {
    const board = '4 ...r....\n5 ...r....\n6 ...r....';
    const game = start({ seed, board, pills: ['RY', ...AUTOPILOT_PILLS] });
    game.waitForLanding();
    game.waitUntil(({ pill }) => pill.length > 0 && game.viruses.length > 3, LONGEST_MS.nextLevel);
    expect(game.viruses.length, 'The viruses in level 2').to.be.above(VIRUSES);
    return game;
  }

  it('deals more in level 2', () => {
    for (const seed of seeds(DEALS)) onSecondLevel(seed);
  });

  it('deals more again in each later level', () => {
    // Only the fixed seeds, so that the autopilot gets equally far on every run.
    for (const seed of seeds(DEALS).slice(1)) {
      const game = onSecondLevel(seed);
      for (let level = 3, before = game.viruses.length; clearLevel(game); level++) {
        expect(game.viruses.length, `The viruses in level ${level}`).to.be.above(before);
        if (level === LAST_LEVEL) return;
        before = game.viruses.length;
      }
    }
  });
});
