import { hint, line, tier } from '#rubric';
import { KEYS } from '../contract.ts';
import { drawsDrop, drawsMatch } from './drawn.ts';
import { ALL_COLUMNS, start, type Driver } from './driver.ts';
import { recoloured, rowWith } from './picture.ts';

/** A game whose pill stands at the left wall. A game that can't turn yet loses `rotate` for that. */
function uprightAtWall(board: string, pill: string): Driver | undefined {
  const game = start({ board, pills: [pill] });
  game.waitForRow(1);
  if (!game.turn()) return undefined;
  game.steerTo(0);
  return game.columns.every((column) => column === 0) ? game : undefined;
}

line('match', 5, 'Four halves or viruses of one colour, on top of one another, vanish', () => {
  tier('B+');
  hint(
    'After each landing, walk every column and count how many cells in a row have the same colour.',
  );

  it('clears a half and three viruses, in each column and colour', () => {
    for (const column of ALL_COLUMNS) {
      const left = column - (column % 2);
      const [pill, top, kept] = column === left ? ['RY', 'rb', '.'] : ['YR', 'br', ''];
      // In the middle, what is left must leave the next pill a row to fall.
      const row = left === 2 || left === 4 ? 3 : 2;
      const board =
        rowWith(row, left, top) + rowWith(row + 1, column, 'r') + rowWith(row + 2, column, 'r');
      const game = start({ pills: [recoloured(pill, column)], board: recoloured(board, column) });
      game.steerTo(left);
      game.playPill();
      game.expectBoard(
        `The four pieces in column ${column} should be gone`,
        recoloured(rowWith(row - 1, left, `${kept}Y`) + rowWith(row, left, `${kept}b`), column),
      );
    }
  });

  it('clears two columns at once', () => {
    const game = start({ pills: ['RY'], board: '3 ...ry... 4 ...ry... 5 ...ry..b' });
    game.playPill();
    game.expectBoard('Both columns should be gone', '5 .......b');
  });

  it('clears only the four, and not the pieces around them', () => {
    const kept = '3 ....b... 6 ..rb.... 7 ...r.... 9 r.......';
    const game = start({ pills: ['RY'], board: `3 ...r.... 4 ...r.... 5 ...r.... ${kept}` });
    game.playPill();
    game.expectBoard('Only the four red pieces in a run should be gone', `2 ....Y... ${kept}`);
  });

  it('clears both halves of an upright pill, if the pill can turn', () => {
    const game = uprightAtWall('6 r....... 7 r......b', 'RR');
    game?.playPill();
    game?.expectBoard('The two halves and two viruses should be gone', '7 .......b');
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

  it('no longer draws what has vanished', drawsMatch);
});

line('drop', 7, 'Halves that lost their partner drop as far as they can', () => {
  tier('A-');
  hint(
    'Let each half know its partner. After a match, go from the bottom row up, and let each half that has none fall until it rests.',
  );

  it('drops either half to the floor, or onto a piece, in any column', () => {
    for (const column of ALL_COLUMNS) {
      const partners = column < 4 ? column + 1 : column - 1;
      const left = Math.min(column, partners);
      const run = [2, 3, 4].map((row) => rowWith(row, partners, 'r')).join('');
      // In turn, the half meets the floor, a virus, and another half.
      const under = ['', rowWith(9, column, 'b'), rowWith(15, column, 'B')][column % 3];
      const kept = rowWith(6, partners, 'b') + under;
      const game = start({ pills: [column === left ? 'YR' : 'RY'], board: run + kept });
      game.steerTo(left);
      game.playPill();
      game.expectBoard(
        'The yellow half should drop as far as it can, and the viruses should stay',
        rowWith([15, 8, 14][column % 3] ?? 0, column, 'Y') + kept,
      );
    }
  });

  it('drops the upper half of an upright pill, if the pill can turn', () => {
    // Which half ends up on top is the game's choice.
    for (const pill of ['RY', 'YR']) {
      const game = uprightAtWall('6 r....... 7 r....... 8 r....... 11 b.......', pill);
      if (!game?.pill.some(({ row, colour }) => row === game.row && colour === 'yellow')) continue;
      game.playPill();
      game.expectBoard('The yellow half should drop onto the virus', '10 Y....... 11 b.......');
    }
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

  for (const [side, virus] of [
    ['left', '4 b.......'],
    ['right', '4 .b......'],
  ]) {
    it(`leaves a whole pill that rests on its ${side} half`, () => {
      const game = start({
        pills: ['BY', 'RY'],
        board: `${virus} 4 ...r.... 5 ...r.... 6 ...r.... 8 ....b...`,
      });
      game.steerTo(0);
      game.playPill();
      game.playPill();
      game.expectBoard(
        'The whole pill should hang on, while the lone half drops',
        `3 BY...... ${virus} 7 ....Y... 8 ....b...`,
      );
    });
  }

  it('draws a half where it has dropped to', drawsDrop);
});
