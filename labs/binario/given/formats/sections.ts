import { MAX_SIDE, MIN_SIDE } from '../../contract.ts';
import { TextLine } from './text-line.ts';

/** The part of a file that holds one puzzle, or in a spreadsheet perhaps several. */
export type Section =
  | { readonly kind: 'id'; readonly line: number; readonly id: string }
  | { readonly kind: 'one-line'; readonly line: number; readonly symbols: readonly string[] }
  | {
      readonly kind: 'grid';
      readonly line: number;
      readonly rows: TextLine[];
      readonly size?: number[];
    };

/** Byte-order marks, and the like that editors add and don't show. */
const INVISIBLE = /^\uFFFD+|[^\P{C}\t\r\n]/gu;

/** Finds the puzzles among a file's titles, size lines, borders and empty lines. */
export function sectionsOf(text: string): Section[] {
  const lines = text
    .replace(INVISIBLE, '')
    .normalize('NFKC')
    .split(/\r\n|\r|\n/)
    .map((line, index) => new TextLine(index + 1, line))
    .filter((line) => !line.isBorder);

  const sections: Section[] = [];
  let rows: TextLine[] = [];
  let size: number[] | undefined;
  const endRows = (): void => {
    if (rows.length === 0) return;
    for (const section of sectionsOfRows(rows, size)) sections.push(section);
    rows = [];
    size = undefined;
  };

  lines.forEach((line, index) => {
    const { id } = line;
    if (!id && !line.size && belongsWith(rows, line, lines[index + 1])) {
      rows.push(line);
      return;
    }
    endRows();
    if (id) sections.push({ kind: 'id', line: line.number, id });
    if (!line.isEmpty) size = line.size;
  });
  endRows();
  return sections;
}

/** A row with a slip in it must be reported, and not be passed over as a title. */
function belongsWith(rows: readonly TextLine[], line: TextLine, next?: TextLine): boolean {
  if (line.isEmpty) return false;
  if (line.isRow) return true;
  const { length } = line.symbols;
  const width = rows[0]?.symbols.length ?? 0;
  if (rows.length < width && width <= MAX_SIDE && next?.isRow) return true;
  if (length < MIN_SIDE || !line.isMostlySymbols) return false;
  return length === width || length === next?.symbols.length || isSquareOver(MAX_SIDE, length);
}

function sectionsOfRows(rows: TextLine[], size?: number[]): Section[] {
  // A line of 16 is a row of a wide grid, unless no grid has so few rows, or so many.
  const mayBeGrid = rows.length >= MIN_SIDE && rows.length <= 2 * MAX_SIDE;
  const longestRow = mayBeGrid ? MAX_SIDE : MIN_SIDE ** 2 - 1;
  if (rows.some((row) => isSquareOver(longestRow, row.symbols.length))) {
    return rows.map(({ number, symbols }) => ({ kind: 'one-line', line: number, symbols }));
  }
  return [{ kind: 'grid', line: rows[0]?.number ?? 1, rows, size }];
}

function isSquareOver(least: number, count: number): boolean {
  return count > least && Number.isInteger(Math.sqrt(count));
}
