import { Grid, type Position, type Random } from '#framework';
import { CLEAR_ROWS, COLOURS, COLUMNS, ROWS, type Cell, type PieceColour } from '../../contract.ts';
import { LEFT, offset, UP } from './direction.ts';

/** Any more would leave a pill no way in. */
export const MAX_VIRUSES = 84;

/** A board with up to this many viruses keeps two more rows clear, which gives time to think. */
const FEW_VIRUSES = 48;

/** Scatters viruses in even shares of each colour, with no ready-made match. */
export function dealViruses(count: number, random: Random): Cell[] {
  const dealt = new Grid<PieceColour>(COLUMNS, ROWS);
  const uses: Record<PieceColour, number> = { red: 0, yellow: 0, blue: 0 };

  return placesFor(Math.min(count, MAX_VIRUSES), random).map((position) => {
    // If no colour comes again two cells on, no three can be in a line. The places are in reading
    // order, so only two cells can forbid a colour, and one of the three is always left.
    const forbidden = [dealt.get(offset(position, LEFT, 2)), dealt.get(offset(position, UP, 2))];
    const allowed = COLOURS.filter((colour) => !forbidden.includes(colour));
    const fewest = Math.min(...allowed.map((colour) => uses[colour]));
    const colour = random.pick(allowed.filter((candidate) => uses[candidate] === fewest));
    dealt.set(position, colour);
    uses[colour]++;
    return { ...position, kind: 'virus', colour };
  });
}

function placesFor(count: number, random: Random): Position[] {
  const topRow = count <= FEW_VIRUSES ? CLEAR_ROWS + 2 : CLEAR_ROWS;
  const places: Position[] = [];
  for (let row = topRow; row < ROWS; row++) {
    for (let column = 0; column < COLUMNS; column++) {
      // Each cell's chance is what is still needed over what is still left, so the count is exact.
      const cellsLeft = (ROWS - row) * COLUMNS - column;
      if (random.next() * cellsLeft < count - places.length) places.push({ row, column });
    }
  }
  return places;
}
