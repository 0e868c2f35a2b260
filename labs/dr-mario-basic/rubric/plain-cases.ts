// Rules that earlier lines charge. A later line that meets one of them broken doesn't charge it again.
import { expect } from 'chai';
import { seeds } from '#rubric';
import { CLEAR_ROWS, KEYS } from '../contract.ts';
import { FAR_VIRUS, open, start } from './driver.ts';

/** `viruses` */
export function dealsBelowTheTopRows(): void {
  const rows = seeds(12).flatMap((seed) =>
    open({ seed })
      .begin()
      .viruses.map(({ row }) => row),
  );
  expect(Math.min(...rows)).to.be.at.least(CLEAR_ROWS);
}

/** `floor` */
export function restsOnTheFloor(): void {
  const game = start({ board: FAR_VIRUS, pills: ['RY'] });
  game.waitForLanding();
  game.expectBoard('The pill should reach the last row', '15 b..RY...');
}

/** `next-pill` */
export function steersTheSecondPill(): void {
  const game = start({ board: FAR_VIRUS, pills: ['RY', 'BR'] });
  game.playPill();
  game.tap(KEYS.right);
  expect(game.columns).to.deep.equal([4, 5]);
}

/** `stack` */
export function stopsBesideAVirus(): void {
  const game = start({ board: '1 ..r..b.. 2 ..b..y.. 3 ..y..r.. 4 ..r..b..' });
  game.waitForRow(1);
  for (const key of [KEYS.left, KEYS.right]) {
    game.tap(key);
    expect(game.columns).to.deep.equal([3, 4]);
  }
}
