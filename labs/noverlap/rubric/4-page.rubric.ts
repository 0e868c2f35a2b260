import { expect } from 'chai';
import { budget, expectNumberIn, hint, line, numbersIn, orFailure, SETTLE_MS } from '#rubric';
import { CIRCLES_PER_ROUND, CONTROLS } from '../contract.ts';
import { APART, disc, showing, start, WHOLE_GAME_STEPS, type Driver } from './driver.ts';

line('label', 4, 'A label under the canvas shows the points', () => {
  hint("Return a control of the kind 'label', with the id CONTROLS.points, from controls().");

  budget(WHOLE_GAME_STEPS);

  function expectShown(game: Driver): void {
    const control = game.control(CONTROLS.points);
    expect(control?.kind, `The kind of the control '${CONTROLS.points}'`).to.equal('label');
    expect(control?.place ?? 'below', 'Its place').to.equal('below');
    const text = (): string => game.control(CONTROLS.points)?.label ?? '';
    game.waitUntil(({ points }) => numbersIn(text()).includes(points), SETTLE_MS + 100);
    expectNumberIn(text(), game.points, 'The label should hold the points');
  }

  it('follows the points', () => {
    const game = start([disc(100, 100, 50), disc(120, 100, 50), disc(140, 100, 50)]);
    expectShown(game);
    game.waitForScore();
    expect(game.points, 'The points after round one').to.be.above(0);
    expectShown(game);
    game.waitForCircles(21);
    expectShown(game);
    game.waitForTheEnd();
    expectShown(game);
  });
});

line('progress', 4, "A bar on the right shows the round's circles, from 0 to 10", () => {
  hint(
    "Return a control of the kind 'progress', with the id CONTROLS.progress and place: 'right', from controls().",
  );

  budget(WHOLE_GAME_STEPS);

  function valueOf(game: Driver): number | undefined {
    const control = game.control(CONTROLS.progress);
    expect(control?.kind, `The kind of the control '${CONTROLS.progress}'`).to.equal('progress');
    if (control?.kind !== 'progress') return undefined;
    expect(control.place, 'Its place').to.equal('right');
    expect(control.max, 'Its max').to.equal(CIRCLES_PER_ROUND);
    return control.value;
  }

  it('rises with each circle, and begins again in each round', () => {
    const game = start();
    expect(valueOf(game), 'Its value at the start').to.equal(game.circles.length);
    for (const count of [1, 2, 3, 9, 11, 12, 19, 21, 29, 31, 39, 41, 49]) {
      game.waitForCircles(count);
      expect(valueOf(game), `Its value at circle ${count}`).to.equal(count % CIRCLES_PER_ROUND);
    }
  });

  it('counts circles that were removed too', () => {
    const first = disc(100, 100, 50);
    const game = start([first]);
    game.waitForCircles(3);
    if (!game.tryToRemove(first)) return;
    expect(valueOf(game), 'Its value after three circles and a click').to.equal(3);
  });
});

line('independent', 3, 'Several games can sit on one page, each on its own', () => {
  hint(
    'Keep the circles, the timer and the counters in fields of your objects: nothing static, and no variables outside a class.',
  );

  it('leaves one game alone while another is played', () => {
    // As on one page, both games come from one loading of the code.
    const first = start([], { ownModule: false });
    first.waitForCircles(2);
    const second = showing([disc(100, 100, 50)], { ownModule: false });
    orFailure(() => second.pop(100, 100));
    second.wait(8000);

    // A click that throws costs `remove`.
    orFailure(() => first.pop(250, 20));
    first.expectCircles('The first game should have kept its two circles', APART.slice(0, 2));
    expect(first.points, "The first game's points").to.equal(0);
    first.waitForCircles(3);
    first.expectCircles('The first game should go on with its own circles', APART.slice(0, 3));
  });
});
