import { expect } from 'chai';
import { hint, line, marksOnlyIn } from '#rubric';
import { KEYS } from '../../dr-mario-basic/contract.ts';
import { AT_ONCE_MS, FAR_VIRUS, LONGEST_MS } from '../../dr-mario-basic/rubric/driver.ts';
import { levelOf, start, type ExtraDriver } from './driver.ts';

const FOUR_STEPS_MS = 67;
/** This share of a fall, at either end, doesn't count as on the way. A bounce may go that far. */
const MARGIN = 0.15;

line('animated-drop', 4, 'Orphaned halves are seen falling', () => {
  hint(
    'After a match, move the loose halves down one row each time that a Timer fires, and hold the next pill back until they rest.',
  );

  it('draws a half on its way down', () => {
    // The twins differ only in the colour of the half that falls, so what differs is that half.
    const withPill = (pill: string): ExtraDriver =>
      start({
        board: `4 ...r....\n5 ...r....\n6 ...r....\n${FAR_VIRUS}`,
        pills: [pill, 'RR', 'RR', 'RR'],
      });
    const [game, twin] = [withPill('RY'), withPill('RB')];
    const level = (): number => {
      if (game.elapsedMs > twin.elapsedMs) twin.wait(game.elapsedMs - twin.elapsedMs);
      return levelOf(marksOnlyIn(game.frame(), twin.frame()));
    };

    game.waitForRow(3);
    const top = level();
    game.waitUntil(({ pill }) => pill.length === 0 || game.row < 3, 2 * LONGEST_MS.row, AT_ONCE_MS);
    const levels: number[] = [];
    game.waitUntil(
      ({ pill }) => {
        levels.push(level());
        return pill.length > 0;
      },
      LONGEST_MS.nextPill,
      FOUR_STEPS_MS,
    );
    game.expectBoard('By the next pill, the half should be on the floor', '15 b...Y...');

    const shares = levels.map((each) => (each - top) / ((levels.at(-1) ?? NaN) - top));
    const onTheWay = new Set(shares.filter((share) => share > MARGIN && share < 1 - MARGIN));
    expect(
      onTheWay.size,
      'The places where the half was drawn between row 3 and the floor',
    ).to.be.at.least(2);
  });
});

line('long-runs', 4, 'Runs of more than four vanish whole', () => {
  hint('Follow each run to its end, and clear all of it if it is four or longer.');

  for (const [length, rows] of [
    ['five', [2, 3, 5, 6]],
    ['seven', [1, 2, 3, 5, 6, 7]],
  ] as const) {
    it(`clears a column of ${length}`, () => {
      const reds = rows.map((row) => `${row} ..r.....`).join('\n');
      const game = start({ board: `${reds}\n8 ...b....`, pills: ['RY'] });
      game.waitForRow(4, 50);
      game.tap(KEYS.left);
      game.playPill();
      game.expectBoard(
        `The pill slid into the gap, so all ${length} red pieces should be gone`,
        '7 ...Y....\n8 ...b....',
      );
    });
  }
});

line(
  'corners',
  4,
  'A row of four and a column of four that share a cell vanish together, all seven',
  () => {
    hint('Find the runs in all rows and all columns first, and only then remove their pieces.');

    it('clears an L', () => {
      const game = start({
        pills: ['RY'],
        board: `
        3 rrr.....
        4 ...rb...
        5 ...r....
        6 ...r....`,
      });
      game.playPill();
      game.expectBoard('All seven red pieces should be gone', '3 ....Y...\n4 ....b...');
    });

    it('clears a T', () => {
      const game = start({
        pills: ['YY'],
        board: `
        3 ..y..y..
        4 ....y...
        5 ....y...
        6 ....y..b`,
      });
      game.playPill();
      game.expectBoard('All seven yellow pieces should be gone', '6 .......b');
    });
  },
);
