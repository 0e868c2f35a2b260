import { expect } from 'chai';
import { hint, line } from '#rubric';
import { advance, AttemptDriver, veteran, win } from './driver.ts';
import { cellsOf, inEveryWay, pictureOf, puzzle } from './picture.ts';
import { itHoldsInRandomPlay } from './random-play.ts';

line('reset', 2, 'Milestone 4: reset goes back to the clues, for good', () => {
  hint('Clear the entries and both stacks.');

  it('clears the entries and the history, and play goes on', () => {
    const attempt = new AttemptDriver(puzzle('X..O'));
    for (const column of [0, 1, 2]) attempt.enter(1, column, 'O');
    for (const column of [0, 3]) attempt.enter(3, column, 'X');
    attempt.enter(0, 1, 'X');
    attempt.enter(2, 2, 'X');
    attempt.ask('undo');
    attempt.reset();
    attempt.expectBoard('Only the clues should be left', 'X..O .... .... ....');
    expect(
      [attempt.ask('canUndo'), attempt.ask('canRedo'), attempt.ask('undo'), attempt.ask('redo')],
      'There should be nothing to undo or redo',
    ).to.deep.equal([false, false, false, false]);

    attempt.enter(1, 0, 'O');
    attempt.expectBoard('A cell should take a mark again', 'X..O O... .... ....');
    attempt.reset();
    attempt.expectBoard('A second reset should work too', 'X..O .... .... ....');
  });

  it('clears all of a board that is not square, and keeps its holes', () => {
    for (const start of inEveryWay(puzzle('X...## ....## ...... ..O...'))) {
      const attempt = new AttemptDriver(start);
      for (const [cell, { row, column }] of cellsOf(start.board)) {
        if (cell === '.') attempt.enter(row, column, 'X');
      }
      attempt.reset();
      attempt.expectBoard('Only the clues and the holes should be left', pictureOf(start.board));
    }
  });

  itHoldsInRandomPlay('reset');
});

line('gems', 3, 'Milestone 4: a win gives 2 to 15 gems, once a puzzle', () => {
  hint(
    'Round the share of the cells down, add the bonus, and only then hold the sum within its limits.',
  );

  it('follows the formula', () => {
    for (const [width, height, difficulty, gems] of [
      [4, 4, 'easy', 2],
      [4, 4, 'normal', 3],
      [4, 4, 'hard', 5],
      [6, 6, 'normal', 4],
      [10, 6, 'easy', 4],
      [4, 10, 'hard', 7],
      [8, 8, 'easy', 4],
      [10, 14, 'normal', 10],
      [14, 14, 'hard', 14],
      [16, 16, 'easy', 13],
      [16, 16, 'normal', 15],
      [16, 14, 'hard', 15],
      [20, 20, 'easy', 15],
    ] as const) {
      const after = advance('recordWin', veteran({ gems: 50 }), win({ width, height, difficulty }));
      expect(
        after.gems - 50,
        `A win on ${difficulty} ${width} x ${height} adds the wrong number of gems`,
      ).to.equal(gems);
    }
  });
  it('pays nothing for a second win', () => {
    const once = advance('recordWin', veteran({ gems: 50 }), win());
    const twice = advance('recordWin', once, win({ ms: 1000 }));
    const thrice = advance('recordWin', twice, win({ ms: 90_000 }));
    expect(
      [once.gems, twice.gems, thrice.gems],
      'From 50 gems, a first, a faster and a slower win on one easy 6 x 6 puzzle are paid wrongly',
    ).to.deep.equal([52, 52, 52]);
  });
});
