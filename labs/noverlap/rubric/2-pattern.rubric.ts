import { expect } from 'chai';
import { evidence, expectEvidence, hint, line } from '#rubric';
import { disc, start } from './driver.ts';

const [A, B] = [disc(100, 100, 50), disc(300, 100, 50)];

line('selectable', 4, 'The circles are a drawable, selectable shape of your own', () => {
  hint(
    'Write a class that extends Circle and implements Selectable. Let a ShapeContainer draw its objects, and remove them with removeSelected().',
  );

  it('is drawn by a container, and removed through removeSelected()', () => {
    const game = start([A, B], { watch: true });
    game.waitForCircles(2);
    game.frame();
    game.pop(A.x, A.y);
    expect(game.circles, 'The first circle should be gone').not.to.deep.include(A);

    const seen = evidence();
    const removed = seen.filter(({ kind }) => kind === 'own-shape-removed');
    const wasDrawn = seen.some(
      ({ kind, item }) =>
        kind === 'own-shape-drawn' && removed.some((event) => event.item === item),
    );
    expectEvidence(
      removed.length > 0,
      'removeSelected() never took out a shape of your own class.',
    );
    expectEvidence(wasDrawn, "that shape was never drawn by a ShapeContainer's draw().");
  });
});
