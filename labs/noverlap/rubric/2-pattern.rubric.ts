import { expect } from 'chai';
import {
  dependsOn,
  evidence,
  expectDifferentFrames,
  expectEvidence,
  hint,
  line,
  taughtIn,
  SETTLE_MS,
} from '#rubric';
import { disc, showing, start, type Driver } from './driver.ts';

line('selectable', 4, 'The circles are a drawable, selectable shape of your own', () => {
  taughtIn('lesson-03-interfaces');
  hint(
    'Write a class that extends Circle and implements Selectable. Let a ShapeContainer draw its objects, and remove them with removeSelected().',
  );

  // Its x and y are equal, so that a click finds it even in a game that mixes them up.
  const FIRST = disc(200, 200, 60);

  function popTheFirst(game: Driver): void {
    const { x, y } = game.circles[0] ?? FIRST;
    game.pop(x, y);
  }

  it('needs a container to draw a circle, and removeSelected() to remove it', () => {
    const game = showing([FIRST], { watch: true });
    const { circles, elapsedMs } = game;
    popTheFirst(game);
    expect(game.circles, 'The first circle should be gone').not.to.deep.include(circles[0]);
    const isOwn = evidence().some(({ kind }) => kind === 'own-shape-removed');
    // Its circle is another, so it differs even from a game that still draws the removed one.
    const twin = start([disc(100, 100, 40)]);
    twin.wait(game.elapsedMs);
    for (const each of [game, twin]) each.wait(SETTLE_MS);
    expectDifferentFrames(game.frame(), twin.frame(), 'The circles should be drawn');

    const removes = dependsOn(
      { base: 'ShapeContainer', method: 'removeSelected', returns: [] },
      (switchOff) => {
        const other = showing([FIRST]);
        switchOff();
        popTheFirst(other);
        other.wait(SETTLE_MS);
        return [other.circles, other.frame()];
      },
    );
    const draws = dependsOn({ base: 'ShapeContainer', method: 'add' }, (switchOff) => {
      switchOff();
      const other = start([FIRST]);
      other.wait(elapsedMs + SETTLE_MS);
      return other.frame();
    });
    expectEvidence(removes, 'a circle goes just the same when removeSelected() does nothing.');
    expectEvidence(draws, 'it looks just the same when its ShapeContainer stays empty.');
    expectEvidence(isOwn, 'removeSelected() never took out a shape of your own class.');
  });
});
