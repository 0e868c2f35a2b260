import { expect } from 'chai';
import { expectDifferentFrames, hint, line, seed } from '#rubric';
import { FAR_VIRUS } from '../../dr-mario-basic/rubric/driver.ts';
import { pictureOf } from '../../dr-mario-basic/rubric/picture.ts';
import type { Cell, DeadSide } from '../contract.ts';
import { start, type ExtraDriver } from './driver.ts';

/** At the rarest that is allowed, 1 in 20, this many pills miss one time in five million. */
const MAX_PILLS = 300;

function deadIn(cells: readonly Cell[]): string {
  return pictureOf(cells.filter(({ dead }) => dead).map((cell) => ({ ...cell, colour: 'red' })));
}

/** A game whose first pill is red, and dead on this side. */
function withDead(side: DeadSide, board: string): ExtraDriver {
  const game = start({ board, pills: ['RR', 'BY', 'YB'], setup: { deadSides: [side] } });
  const expected = { left: ' 0 ...R....', right: ' 0 ....R...', none: '(nothing)' }[side];
  expect(deadIn(game.pill), `The pill's dead halves, with deadSides: ['${side}']`).to.equal(
    expected,
  );
  return game;
}

line(
  'dead-halves',
  10,
  'Some pills have a dead half that never moves once it lands and never vanishes',
  () => {
    hint(
      'Make a kind of half that matches nothing and cannot fall, and report it with dead: true. Follow setup.deadSides and setup.deadHalves.',
    );

    it('draws a dead half differently', () => {
      expectDifferentFrames(
        withDead('left', FAR_VIRUS).frame(),
        withDead('none', FAR_VIRUS).frame(),
        'A dead half should look different from a living one',
      );
    });

    it('stays when it completes four of a colour', () => {
      const game = withDead('left', `4 ...r....\n5 ...r....\n6 ...r....\n${FAR_VIRUS}`);
      game.playPill();
      expect(deadIn(game.snapshot().board), 'The dead half should be where it landed').to.equal(
        ' 3 ...R....',
      );
    });

    it('hangs in the air when its partner vanishes', () => {
      const game = withDead('right', `4 ...r....\n5 ...r....\n6 ...r....\n${FAR_VIRUS}`);
      game.playPill();
      expect(pictureOf(game.viruses), 'The living half should clear the red viruses').to.equal(
        FAR_VIRUS,
      );
      expect(deadIn(game.snapshot().board), 'The dead half should be where it landed').to.equal(
        ' 3 ....R...',
      );
    });

    it('puts one in some random pills, and not in all', () => {
      withDead('left', FAR_VIRUS);
      const counts = new Set<number>();
      for (let offset = 0; offset < MAX_PILLS && !(counts.has(0) && counts.has(1)); offset++) {
        const game = start({
          board: FAR_VIRUS,
          seed: seed() + offset,
          setup: { deadHalves: undefined },
        });
        counts.add(game.snapshot().pill.filter(({ dead }) => dead).length);
      }
      expect([...counts], 'The numbers of dead halves seen in first pills').to.include.members([
        0, 1,
      ]);
    });
  },
);
