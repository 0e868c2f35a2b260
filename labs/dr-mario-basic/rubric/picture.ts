// Boards as text: a row's number, then its cells. r, y and b are viruses; R, Y and B are halves.
import {
  COLOURS,
  COLUMNS,
  ROWS,
  type Cell,
  type PieceColour,
  type PillColours,
} from '../contract.ts';

export function cellsIn(picture: string): Cell[] {
  return [...picture.matchAll(/(\d+) (\S+)/g)].flatMap(([, row, letters = '']) =>
    [...letters.matchAll(/\w/g)].map(({ 0: letter, index: column }) => ({
      row: Number(row),
      column,
      kind: letter === letter.toLowerCase() ? 'virus' : 'half',
      colour: colourOf(letter),
    })),
  );
}

/** 'RY' is a pill that is red on the left and yellow on the right. */
export function pillIn(letters: string): PillColours {
  return [colourOf(letters.charAt(0)), colourOf(letters.charAt(1))];
}

/** A board or pill in other colours: red becomes yellow, yellow blue, and blue red. */
export function recoloured(picture: string, times = 1): string {
  const letters = 'rybRYB';
  return picture.replaceAll(/[ryb]/gi, (letter) => {
    const index = letters.indexOf(letter);
    return letters.charAt(index - (index % 3) + ((index + times) % 3));
  });
}

/** One row of a board, with these letters from a column on. */
export function rowWith(row: number, column: number, letters: string): string {
  return `${row} ${('.'.repeat(column) + letters).padEnd(COLUMNS, '.')}\n`;
}

/** Leaves empty rows out. What a picture can't show is listed under it. */
export function pictureOf(cells: readonly Cell[]): string {
  const rows = new Map<number, string[]>();
  const strays: string[] = [];
  for (const cell of cells.toSorted((a, b) => a.row - b.row || a.column - b.column)) {
    const { row, column } = cell;
    const letters = rows.get(row) ?? Array<string>(COLUMNS).fill('.');
    const where = `${letterOf(cell)} in row ${row}, column ${column}`;
    if (!isOnBoard(cell)) strays.push(`${where}: off the board`);
    else if (letters[column] !== '.') strays.push(`${where}: a second piece`);
    else rows.set(row, letters.with(column, letterOf(cell)));
  }
  const lines = [...rows].map(([row, letters]) => `${String(row).padStart(2)} ${letters.join('')}`);
  return [...lines, ...strays].join('\n') || '(nothing)';
}

export function isOnBoard({ row, column }: Cell): boolean {
  return row >= 0 && row < ROWS && column >= 0 && column < COLUMNS;
}

function letterOf({ kind, colour }: Cell): string {
  return kind === 'virus' ? colour.charAt(0) : colour.charAt(0).toUpperCase();
}

function colourOf(letter: string): PieceColour {
  const colour = COLOURS.find((name) => name.startsWith(letter.toLowerCase()));
  if (!colour) throw new Error(`No colour begins with "${letter}".`);
  return colour;
}
