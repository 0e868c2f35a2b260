import { expect } from 'chai';
import {
  boxAround,
  Difference,
  faultsInFrames,
  hint,
  line,
  PictureError,
  pointInWords,
  settle,
  type Box,
} from '#rubric';
import type { Disc } from '../contract.ts';
import { pictures } from './drawn.ts';
import { APART, AT_ONCE_MS, disc, showing, type Driver } from './driver.ts';
import { randomPlay } from './random-play.ts';

const [A, B] = [disc(100, 100, 50), disc(300, 100, 50)];

/** Which of these circles are still there. Later ones don't matter. */
function expectLeft(
  game: Driver,
  among: readonly Disc[],
  left: readonly Disc[],
  message: string,
): void {
  expect(
    among.filter((circle) => game.has(circle)),
    message,
  ).to.deep.equal(left);
}

line('remove', 10, 'Releasing the mouse on a circle removes it', () => {
  hint(
    "On a 'pointerUp', ask the container for the shape at that point, select it, and call removeSelected().",
  );

  it('removes the circle under the mouse, and no other', () => {
    const game = showing([A, B]);
    game.pop(B.x + 30, B.y + 30);
    expectLeft(game, [A, B], [A], 'The second circle should be gone');
    game.pop(A.x, A.y);
    expectLeft(game, [A, B], [], 'Both circles should be gone');
  });

  it('acts on the release, and not on the press', () => {
    const game = showing([A, B]);
    game.send({ type: 'pointerDown', x: A.x, y: A.y, pointer: 1 });
    game.wait(AT_ONCE_MS);
    expectLeft(game, [A, B], [A, B], 'Pressing should remove nothing');
    game.send({ type: 'pointerUp', x: B.x, y: B.y, pointer: 1 });
    game.wait(AT_ONCE_MS);
    expectLeft(game, [A, B], [A], 'The circle under the release should be gone');
  });

  it('goes by the rim of a circle, on every side', () => {
    const discs = [
      disc(80, 80, 70),
      disc(230, 60, 20),
      disc(400, 100, 45),
      disc(250, 260, 60),
      disc(70, 300, 33),
    ];
    const game = showing(discs);
    discs.forEach((circle, index) => {
      const popAt = (reach: number, eighths: number): void => {
        const angle = (eighths * Math.PI) / 4;
        game.pop(
          Math.round(circle.x + reach * Math.cos(angle)),
          Math.round(circle.y + reach * Math.sin(angle)),
        );
      };
      for (const eighths of [index, index + 3]) popAt(circle.radius + 3, eighths);
      expectLeft(game, [circle], [circle], 'A click just outside a circle should leave it');
      popAt(circle.radius - 2, 2 * index + (index >> 2));
      expectLeft(game, [circle], [], 'A click just inside a circle should remove it');
    });
  });

  it('removes one at any moment', () => randomPlay.expectNoFaultOf('remove'));

  it('removes old and new circles in a later round', () => {
    const game = showing([A, ...APART.slice(0, 10), B]);
    for (const { x, y } of [A, B]) game.pop(x, y);
    expectLeft(game, [A, B], [], 'In round two, both circles should be gone');
  });

  it('takes the circle off the screen, and leaves the others', () => {
    const [gone, kept] = [disc(90, 90, 30), disc(330, 330, 30)];
    const [otherGone, otherKept] = [disc(170, 170, 30), disc(410, 410, 30)];
    const popped = (first: Disc, second: Disc): Driver => {
      const game = showing([first, second]);
      game.pop(first.x, first.y);
      return game;
    };
    const games = [
      popped(gone, kept),
      popped(otherGone, kept),
      popped(otherGone, otherKept),
    ] as const;
    settle(games);
    pictures.expectNothingNew(() =>
      faultsInFrames(games, ([frame, sameKept, allOther]) => {
        const boxOf = (circle: Disc): Box => boxAround(circle, 2.2 * circle.radius);
        const ghost = new Difference(frame, sameKept).within(boxOf(gone)).area;
        const seen = new Difference(frame, allOther).within(boxOf(kept)).area;
        const fault = (circle: Disc, expected: string, actual: string): PictureError =>
          new PictureError(
            '1 s after a click, the picture should show just the circles that are left',
            `${expected} at ${pointInWords(circle)}`,
            actual,
            { frame, places: [boxOf(circle)], caption: `The outline should hold ${expected}` },
          );
        if (!seen) {
          return [fault(kept, 'a circle', 'nothing is drawn for it there').ofKind(['circle'])];
        }
        return ghost > seen / 4
          ? [fault(gone, 'no circle', 'the removed circle is still drawn')]
          : [];
      }),
    );
  });
});

line('top-only', 6, 'Where circles overlap, only the top one goes', () => {
  hint('The newest circle is on top. Select one shape, and not each one that contains the point.');

  it('removes a pile one by one, from the newest down', () => {
    const [low, middle, high] = [disc(200, 150, 40), disc(230, 150, 70), disc(210, 170, 50)];
    const pile = [low, middle, high];
    const game = showing(pile);
    game.pop(205, 155);
    expectLeft(game, pile, [low, middle], 'Only the newest circle should be gone');
    game.pop(205, 155);
    expectLeft(game, pile, [low], 'Only the oldest circle should be left');
  });

  it('removes a lower circle where the top one does not cover it', () => {
    const [low, high] = [disc(200, 150, 50), disc(260, 150, 50)];
    const game = showing([low, high]);
    game.pop(170, 150);
    expectLeft(game, [low, high], [high], 'Only the circle under the mouse should be gone');
  });

  it('removes a large circle that hides a small one', () => {
    const [low, high] = [disc(200, 150, 20), disc(220, 150, 70)];
    const game = showing([low, high]);
    game.pop(low.x, low.y);
    expectLeft(game, [low, high], [low], 'Only the newer circle should be gone');
  });
});
