import { expect } from 'chai';
import { budget, hint, line, seeds, tier, unlessChargedBy } from '#rubric';
import { CLEAR_ROWS, KEYS } from '../contract.ts';
import { drawsSecondBoard } from './drawn.ts';
import { LAST_THREE, onSecondBoard, start } from './driver.ts';
import { pictureOf, recoloured } from './picture.ts';
import { dealsBelowTheTopRows, steersTheSecondPill } from './plain-cases.ts';
import { itHoldsInRandomPlay } from './random-play.ts';

const DEALS = 6;

line(
  'next-level',
  5,
  'Killing the last virus deals a fresh board, with a new set of at least 10 viruses',
  () => {
    tier('A');
    hint(
      'After each match, count the viruses. At none, replace the whole board, halves too, and send a new pill.',
    );
    budget(30_000_000);

    it('deals a fresh board after the last virus', () => {
      const boards = seeds(DEALS).map((each) => {
        const game = onSecondBoard(each);
        const { viruses } = game;
        expect(pictureOf(game.snapshot().board), 'No old half should be left').to.equal(
          pictureOf(viruses),
        );
        const highest = Math.min(...viruses.map(({ row }) => row));
        unlessChargedBy(dealsBelowTheTopRows, () =>
          expect(highest, 'The highest row with a virus').to.be.at.least(CLEAR_ROWS),
        );
        game.expectNoClash('Each virus should have a cell of its own');
        return pictureOf(viruses);
      });
      expect(new Set(boards).size, 'The different boards in six games').to.be.above(DEALS / 2);
    });

    it('plays on, on the new board', () => {
      const game = onSecondBoard();
      const { viruses } = game;
      game.tap(KEYS.left);
      unlessChargedBy(steersTheSecondPill, () =>
        expect(game.columns, "The pill's columns after a press of left").to.deep.equal([2, 3]),
      );

      const row = game.row + game.freeRows;
      game.waitForLanding();
      const lower = game.snapshot().board.filter((cell) => cell.kind === 'half' && cell.row > row);
      // The pill may have made a match by chance, and then its other half drops.
      if (game.viruses.length < viruses.length) return;
      expect(pictureOf(lower), `No half should pass row ${row}`).to.equal(pictureOf([]));
    });

    it('draws the new board and its pill', drawsSecondBoard);

    it('keeps the board while a virus of any colour is left', () => {
      for (const times of [0, 1, 2]) {
        const last = recoloured(['4 r.......', '15 .......r', '9 r.......'][times] ?? '', times);
        const game = start({ pills: ['RY'], board: `${LAST_THREE} ${last}` });
        game.playPill();
        expect(pictureOf(game.viruses).trim(), 'The last virus should still be there').to.equal(
          last,
        );
      }
    });

    itHoldsInRandomPlay('next-level');
  },
);
