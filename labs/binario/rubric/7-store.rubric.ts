import { expect } from 'chai';
import { hint, line, z } from '#rubric';
import { advance, call, expectNoChange, veteran } from './driver.ts';

line('hint-price', 1, 'Milestone 6: a hint costs 3 gems, and gems never go below 0', () => {
  hint('With too few gems, give the progress back as it was.');

  it('takes the price only from those who have it', () => {
    for (const [gems, left] of [
      [50, 47],
      [4, 1],
      [3, 0],
      [2, 2],
      [1, 1],
      [0, 0],
    ]) {
      expect(
        advance('payForHint', veteran({ gems })),
        `Paying with ${gems} gems goes wrong`,
      ).to.deep.equal(veteran({ gems: left }));
    }
  });
  it('leaves the old progress as it was given', () => expectNoChange('payForHint', veteran()));
});

line('store', 2, 'Milestone 6: a receipt from the store pays once', () => {
  hint("Keep each receipt's id in progress.receipts.");

  it('pays each receipt, but not the same one again', () => {
    const after = ['second', 'third', 'second'].reduce(
      (progress, id) => advance('redeem', progress, { id, gems: 20 }),
      veteran({ gems: 50 }),
    );
    expect(
      after,
      'Two receipts for 20 gems, one of them sent twice, are paid wrongly',
    ).to.deep.equal(veteran({ gems: 90, receipts: ['first', 'second', 'third'] }));
  });
  it('pays what the receipt says, and knows an old one', () => {
    expect(
      advance('redeem', veteran({ gems: 0 }), { id: 'second', gems: 500 }).gems,
      'A receipt for 500 gems is paid wrongly',
    ).to.equal(500);
    expect(
      advance('redeem', veteran(), { id: 'first', gems: 5 }),
      'A receipt that is in progress.receipts should change nothing',
    ).to.deep.equal(veteran());
  });
  it('leaves the old progress as it was given', () =>
    expectNoChange('redeem', veteran(), { id: 'second', gems: 20 }));
});

line('shortfall', 1, 'Milestone 6: a locked offer says what is missing', () => {
  hint('What the player has more than enough of counts as 0.');
  const SHORTFALL = z.object({ gems: z.number(), levels: z.number() });

  it('counts gems and levels', () => {
    const player = veteran({ gems: 50, experience: 80 });
    for (const [price, level, gems, levels] of [
      [80, 7, 30, 4],
      [20, 4, 0, 1],
      [51, 1, 1, 0],
      [50, 3, 0, 0],
      [0, 2, 0, 0],
    ] as const) {
      const missing = call('shortfall', SHORTFALL, player, { id: 'second', gems: price, level });
      expect(
        missing,
        `With 50 gems at level 3, the shortfall for ${price} gems at level ${level} is wrong`,
      ).to.deep.equal({ gems, levels });
    }
  });
});

line('total-time', 1, 'Milestone 6: a campaign shows the sum of its best times', () => {
  hint("Add up only the campaign's own puzzles.");

  it('adds up those that are won', () => {
    const player = veteran({ bestMs: { a: 61_000, c: 2500, elsewhere: 9000 } });
    const totalOf = (...campaign: string[]): number =>
      call('summarise', z.object({ totalMs: z.number() }), player, campaign).totalMs;
    expect(
      [totalOf('a', 'b', 'c'), totalOf('b'), totalOf('c')],
      'The total times are wrong',
    ).to.deep.equal([63_500, 0, 2500]);
  });
});
