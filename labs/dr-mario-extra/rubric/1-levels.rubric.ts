import { expect } from 'chai';
import { budget, hint, line } from '#rubric';
import { CLEAR_ROWS, VIRUSES } from '../../dr-mario-basic/contract.ts';
import { LONGEST_MS } from '../../dr-mario-basic/rubric/driver.ts';
import { CONTROLS } from '../contract.ts';
import { AUTOPILOT_PILLS, clearLevel } from './autopilot.ts';
import { LONG_GAME_STEPS, open, start, type ExtraDriver } from './driver.ts';

const SLIDER_SPANS = { from: 5, to: 20 };

function sliderOf(game: ExtraDriver): { min: number; max: number; value: number } {
  const slider = game.control(CONTROLS.viruses);
  if (slider?.kind === 'slider') return slider;
  return expect.fail(`The first screen should offer a slider with the id '${CONTROLS.viruses}'`);
}

line(
  'slider',
  10,
  "A slider, set before the start, gives the first level's number of viruses",
  () => {
    hint(
      "Offer a 'slider' control with the id CONTROLS.viruses. Keep the value of each input with that id, and deal that many at Start.",
    );

    it('offers a slider that begins at ten', () => {
      const { min, max, value } = sliderOf(open());
      expect(value, "The slider's first value").to.equal(VIRUSES);
      expect(min, "The slider's min").to.be.within(1, SLIDER_SPANS.from);
      expect(max, "The slider's max").to.be.at.least(SLIDER_SPANS.to);
    });

    it('deals as many viruses as it says', () => {
      const { min, max } = sliderOf(open());
      for (const count of [min, 17, max]) {
        const game = open();
        game.use(CONTROLS.viruses, count);
        game.wait(1);
        expect(sliderOf(game).value, 'The slider should show its new value').to.equal(count);
        const rows = game.beginWith().viruses.map(({ row }) => row);
        expect(rows.length, `The viruses, with the slider at ${count}`).to.equal(count);
        expect(Math.min(...rows), 'The highest row with a virus').to.be.at.least(CLEAR_ROWS);
        game.expectNoClash('Each virus should have a cell of its own');
      }
    });
  },
);

line('difficulty', 10, 'The number of viruses rises from each level to the next', () => {
  hint(
    "Work each board's number of viruses out from the level's number, and not from what was left.",
  );
  budget(LONG_GAME_STEPS);

  it('deals more in level 2, and more again in level 3', () => {
    const board = '4 ...r....\n5 ...r....\n6 ...r....';
    const game = start({ board, pills: ['RY', ...AUTOPILOT_PILLS] });
    game.waitForLanding();
    game.waitUntil(({ pill }) => pill.length > 0 && game.viruses.length > 3, LONGEST_MS.nextLevel);
    const second = game.viruses.length;
    expect(second, 'The viruses in level 2').to.be.above(VIRUSES);
    if (clearLevel(game)) expect(game.viruses.length, 'The viruses in level 3').to.be.above(second);
  });
});
