import { hint, line, tier } from '#rubric';
import { KEYS } from '../contract.ts';
import { start } from './driver.ts';

line('match', 5, 'Four halves or viruses of one colour, on top of one another, vanish', () => {
  tier('B+');
  hint(
    'After each landing, walk every column and count how many cells in a row have the same colour.',
  );

  it('clears a half and three viruses', () => {
    const game = start({
      pills: ['RY'],
      board: `
        4 ...rb...
        5 ...r....
        6 ...r....`,
    });
    game.playPill();
    game.expectBoard(
      'The four red pieces should be gone',
      `
        3 ....Y...
        4 ....b...`,
    );
  });

  it('clears four halves', () => {
    const game = start({
      pills: ['RY'],
      board: `
        4 ...bY...
        5 ....Y...
        6 ....Y...
        7 ....r...`,
    });
    game.playPill();
    game.expectBoard(
      'The four yellow halves should be gone',
      `
        3 ...R....
        4 ...b....
        7 ....r...`,
    );
  });

  it('clears in the last column, down to the last row', () => {
    const game = start({
      pills: ['RB'],
      board: `
        13 ......yb
        14 .......b
        15 .......B`,
    });
    game.tap(KEYS.right, 3);
    game.playPill();
    game.expectBoard(
      'The four blue pieces should be gone',
      `
        12 ......R.
        13 ......y.`,
    );
  });

  it('leaves three, mixed colours, and four with a gap', () => {
    const board = `
        4 ...ry...
        5 ...rb...
        6 ....y...
        7 ...ry...`;
    const game = start({ pills: ['RY'], board });
    game.playPill();
    game.expectBoard('Nothing should vanish', `3 ...RY... ${board}`);
  });
});

line('drop', 7, 'Halves that lost their partner drop as far as they can', () => {
  tier('A-');
  hint(
    'Let each half know its partner. After a match, go from the bottom row up, and let each half that has none fall until it rests.',
  );

  it('drops a half to the floor', () => {
    const game = start({
      pills: ['RY'],
      board: `
        4 ...r....
        5 ...r....
        6 ...r...b`,
    });
    game.playPill();
    game.expectBoard(
      'The yellow half should drop to the floor, and the virus should stay',
      `
         6 .......b
        15 ....Y...`,
    );
  });

  it('drops two halves onto a virus, in their order', () => {
    const game = start({
      pills: ['YR', 'BR'],
      board: `
        5 ....r...
        6 ....r...
        9 ...r....`,
    });
    game.playPill();
    game.playPill();
    game.expectBoard(
      'Both halves should drop onto the virus',
      `
        7 ...B....
        8 ...Y....
        9 ...r....`,
    );
  });

  it('leaves a half that still has its partner', () => {
    const game = start({
      pills: ['BY', 'RY'],
      board: `
        4 b..r....
        5 ...r....
        6 ...r....
        8 ....b...`,
    });
    game.tap(KEYS.left, 3);
    game.playPill();
    game.playPill();
    game.expectBoard(
      'The whole pill should hang on, while the lone half drops',
      `
        3 BY......
        4 b.......
        7 ....Y...
        8 ....b...`,
    );
  });
});
