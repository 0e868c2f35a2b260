import { expect } from 'chai';
import fc from 'fast-check';
import { Random } from '#framework';
import { HeadlessPlayer, HeadlessServices } from '#headless';
import { COLOURS, KEYS } from '../../../labs/dr-mario-basic/contract.ts';
import { pictureOf } from '../../../labs/dr-mario-basic/rubric/picture.ts';
import { createGame } from '../../../labs/dr-mario-basic/src/index.ts';

const keyOf = ({ row, column }) => `${row} ${column}`;

/**
 * The rules once more, written apart from the game: what a board must become when a pill settles.
 * Halves of one pill share a number, so it knows which may hang over an edge.
 */
function afterLanding(cells) {
  for (;;) {
    const at = new Map(cells.map((cell) => [keyOf(cell), cell]));
    const gone = new Set();
    for (const cell of cells.toSorted((a, b) => b.row - a.row || a.column - b.column)) {
      for (const [rows, columns] of [
        [-1, 0],
        [0, 1],
      ]) {
        const nth = (n) =>
          at.get(keyOf({ row: cell.row + n * rows, column: cell.column + n * columns }));
        const four = [0, 1, 2, 3].map(nth);
        const isFirst = nth(-1)?.colour !== cell.colour;
        if (isFirst && four.every((other) => other?.colour === cell.colour && !gone.has(other))) {
          for (const other of four) gone.add(other);
        }
      }
    }
    if (gone.size === 0) return cells;
    cells = cells.filter((cell) => !gone.has(cell));
    for (let loose; (loose = floating(cells));) for (const half of loose) half.row++;
    if (!cells.some(({ kind }) => kind === 'virus')) return cells;
  }
}

function floating(cells) {
  const halves = cells.filter(({ kind }) => kind === 'half');
  return halves
    .map((half) => halves.filter(({ pill }) => pill === half.pill))
    .find((body) =>
      body.every(
        ({ row, column }) =>
          row < 15 &&
          !cells.some(
            (other) => !body.includes(other) && other.row === row + 1 && other.column === column,
          ),
      ),
    );
}

describe('Dr. Mario under random keys', () => {
  it('never loses a cell, doubles one or leaves one floating', () => {
    const seen = { landings: 0, clears: 0 };
    const game = (seed, colours) => {
      const random = new Random(seed);
      // With fewer colours, matches and chains come often.
      const pick = () => random.pick(COLOURS.slice(0, colours));
      const pills = Array.from({ length: 200 }, () => [pick(), pick()]);
      const player = new HeadlessPlayer(createGame(new HeadlessServices(seed), { pills }));
      player.press(KEYS.start);
      let model = player.snapshot().board.map((cell) => ({ ...cell }));

      for (let pill = 0; pill < 60 && player.snapshot().phase === 'playing'; pill++) {
        const { board } = player.snapshot();
        expect(pictureOf(board)).to.equal(pictureOf(model));
        expect(floating(model)).to.equal(undefined);

        let falling;
        do {
          const key = random.pick(['left', 'left', 'right', 'right', 'turn', 'down', 'pause']);
          if (key === 'pause') player.press(KEYS.pause);
          if (random.next() < 0.5 && key !== 'pause') player.hold(KEYS[key]);
          else player.press(KEYS[key]);
          falling = player.snapshot().pill;
          expect(falling.map(({ colour }) => colour).toSorted()).to.deep.equal(
            pills[pill].toSorted(),
          );
          expect(pictureOf([...board, ...falling])).not.to.match(/off the board|second piece/);
          player.wait(1);
        } while (player.snapshot().board.length === board.length);

        const landed = [...model, ...falling.map((half) => ({ ...half, pill }))];
        model = afterLanding(landed);
        seen.landings++;
        if (model.length < landed.length) seen.clears++;
        if (!model.some(({ kind }) => kind === 'virus')) return;
        while (player.snapshot().phase === 'playing' && player.snapshot().pill.length === 0) {
          player.wait(1);
        }
        expect(player.snapshot().phase === 'over').to.equal(model.some(({ row }) => row === 0));
      }
    };
    fc.assert(fc.property(fc.integer(), fc.integer({ min: 1, max: 3 }), game), {
      seed: 1,
      numRuns: 40,
    });
    expect(seen.landings).to.be.above(500);
    expect(seen.clears).to.be.above(100);
  });
});
