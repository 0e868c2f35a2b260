import { MAX_SIDE, type Board, type Puzzle } from '../../contract.ts';
import { boardOf } from './board-of.ts';
import { FormatError } from './format-error.ts';
import { puzzleOf } from './puzzle-code.ts';
import { puzzleFromId } from './unruly-id.ts';
import { sectionsOf, type Section } from './sections.ts';
import { squaresIn, type Row } from './spreadsheet.ts';
import { legendFor } from './symbols.ts';

/** A puzzle of a file, or what is wrong with it. A `note` says how a doubtful one was read. */
export type Reading =
  | {
      readonly line: number;
      readonly puzzle: Puzzle;
      readonly note?: string;
      readonly isCode?: boolean;
    }
  | { readonly line: number; readonly problem: string };

/** Reads every puzzle in a text, in any of the forms of docs/binario-puzzles.md. It never throws. */
export function readPuzzles(text: string): Reading[] {
  const readings = sectionsOf(text).flatMap(readSection);
  if (readings.length > 0) return readings;
  const problem =
    'No puzzle was found. Write rows of X, O and . for a blank, or give a link or an id.';
  return [{ line: 1, problem }];
}

function readSection(section: Section): Reading[] {
  const { line } = section;
  if (section.kind === 'id') return [attempt(line, () => puzzleFromId(section.id))];
  if (section.kind === 'code') {
    return [{ ...attempt(line, () => fromCode(section.code)), isCode: true }];
  }
  if (section.kind === 'one-line') return [attempt(line, () => fromOneLine(line, section.symbols))];

  const { rows, size } = section;
  const fitsSize = size && hasSize(rows, size);
  const squares = fitsSize ? undefined : squaresIn(rows);
  if (!squares) return [attempt(line, () => fromGrid(rows, size))];
  return squares.map((square) => {
    const start = square[0]?.number ?? line;
    const note = `Line ${start}: empty rows or columns were left out, to make a square of ${square.length}.`;
    return { ...attempt(start, () => fromGrid(square, size)), note };
  });
}

function attempt(line: number, read: () => Puzzle): Reading {
  try {
    return { line, puzzle: read() };
  } catch (error) {
    if (!(error instanceof FormatError)) throw error;
    return { line, problem: `Line ${error.line ?? line}: ${error.message}.` };
  }
}

function fromCode(code: string): Puzzle {
  const puzzle = puzzleOf(code);
  if (!puzzle) {
    throw new FormatError('this link or code holds no whole puzzle, so it may be cut off');
  }
  return { ...puzzle, board: boardOf(puzzle.board.flat(), puzzle.board[0]?.length ?? 0) };
}

function fromOneLine(number: number, symbols: readonly string[]): Puzzle {
  const side = Math.sqrt(symbols.length);
  if (!Number.isInteger(side)) {
    throw new FormatError(
      `${symbols.length} cells make no square puzzle, and a row has at most ${MAX_SIDE}`,
    );
  }
  return { board: translate([{ number, symbols }], side), variants: [] };
}

function fromGrid(rows: readonly Row[], size?: readonly number[]): Puzzle {
  const width = commonestLength(rows);
  const ragged = rows.find((row) => row.symbols.length !== width);
  if (ragged) {
    const message = `this row has ${ragged.symbols.length} cells, and the others have ${width}`;
    throw new FormatError(message, ragged.number);
  }
  const board = translate(rows, width);
  if (size && !hasSize(rows, size)) {
    const stated = size.join(' x ');
    throw new FormatError(
      `the board is ${width} x ${rows.length}, but the line above says ${stated}`,
    );
  }
  return { board, variants: [] };
}

/** Files differ on whether the width or the height comes first. */
function hasSize(rows: readonly Row[], [first, second]: readonly number[]): boolean {
  const [width, height] = [commonestLength(rows), rows.length];
  return (width === first && height === second) || (width === second && height === first);
}

function commonestLength(rows: readonly Row[]): number {
  const counts = new Map<number, number>();
  for (const { symbols } of rows) counts.set(symbols.length, (counts.get(symbols.length) ?? 0) + 1);
  return [...counts].reduce((best, entry) => (entry[1] > best[1] ? entry : best))[0];
}

function translate(rows: readonly Row[], width: number): Board {
  const legend = legendFor(rows.flatMap((row) => row.symbols));
  const cells = rows.flatMap(({ number, symbols }) =>
    symbols.map((symbol, index) => {
      const cell = legend.get(symbol);
      if (cell) return cell;
      throw new FormatError(`cell ${index + 1} has the unknown symbol "${symbol}"`, number);
    }),
  );
  return boardOf(cells, width);
}
