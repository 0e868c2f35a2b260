import { MAX_SIDE, MIN_SIDE } from '../../contract.ts';
import { TextLine } from './text-line.ts';

/** The part of a file that holds one puzzle, or in a spreadsheet perhaps several. */
export type Section =
  | { readonly kind: 'id'; readonly line: number; readonly id: string }
  | { readonly kind: 'code'; readonly line: number; readonly code: string }
  | { readonly kind: 'one-line'; readonly line: number; readonly symbols: readonly string[] }
  | Grid;

interface Grid {
  readonly kind: 'grid';
  readonly line: number;
  readonly rows: TextLine[];
  /** What a line above the grid says its sides are. */
  readonly size?: readonly number[];
}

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
  return joinPieces(group(lines)).flatMap(splitOneLiners);
}

function group(lines: readonly TextLine[]): Section[] {
  const sections: Section[] = [];
  let rows: TextLine[] = [];
  let sizeAbove: number[] | undefined;
  for (const [index, line] of lines.entries()) {
    const { id, codes, size } = line;
    if (!id && codes.length === 0 && !size && belongsWith(rows, line, lines[index + 1])) {
      if (rows.length === 0) {
        sections.push({ kind: 'grid', line: line.number, rows, size: sizeAbove });
      }
      rows.push(line);
    } else {
      rows = [];
      if (id) sections.push({ kind: 'id', line: line.number, id });
      else for (const code of codes) sections.push({ kind: 'code', line: line.number, code });
    }
    if (!line.isEmpty) sizeAbove = size;
  }
  return sections;
}

/** A row with a slip in it must be reported, and not be passed over as a title. */
function belongsWith(rows: readonly TextLine[], line: TextLine, next?: TextLine): boolean {
  if (line.isEmpty) return false;
  if (line.isRow) return true;
  const { length } = line.symbols;
  const width = widthOf(rows);
  if (rows.length < width && width <= MAX_SIDE && next?.isRow) return true;
  if (length < MIN_SIDE || !line.isMostlySymbols) return false;
  return length === width || length === next?.symbols.length || isSquareOver(MAX_SIDE, length);
}

/** Pasting can put empty lines inside a grid. Pieces that are no boards, yet make a square, are one. */
function joinPieces(sections: readonly Section[]): Section[] {
  const joined: Section[] = [];
  let nextUnused = 0;
  for (const [index, section] of sections.entries()) {
    if (index < nextUnused) continue;
    const pieces = piecesOfSquare(sections.slice(index, index + MAX_SIDE));
    const [first] = pieces;
    joined.push(first ? { ...first, rows: pieces.flatMap((piece) => piece.rows) } : section);
    nextUnused = index + pieces.length;
  }
  return joined;
}

function piecesOfSquare(sections: readonly Section[]): Grid[] {
  const pieces: Grid[] = [];
  let height = 0;
  for (const section of sections) {
    if (section.kind !== 'grid') break;
    const width = widthOf(section.rows);
    if (width !== widthOf((pieces[0] ?? section).rows)) break;
    pieces.push(section);
    height += section.rows.length;
    if (height < width) continue;
    const hasScrap = pieces.some(({ rows }) => rows.length < MIN_SIDE || rows.length % 2 !== 0);
    return height === width && hasScrap ? pieces : [];
  }
  return [];
}

function splitOneLiners(section: Section): Section[] {
  if (section.kind !== 'grid') return [section];
  const { rows } = section;
  // A line of 16 is a row of a wide grid, unless there are far too few or too many of them.
  const mayBeGrid = rows.length >= MIN_SIDE && rows.length <= 2 * MAX_SIDE;
  const longestRow = mayBeGrid ? MAX_SIDE : MIN_SIDE ** 2 - 1;
  if (!rows.some((row) => isSquareOver(longestRow, row.symbols.length))) return [section];
  return rows.map(({ number, symbols }) => ({ kind: 'one-line', line: number, symbols }));
}

function widthOf(rows: readonly TextLine[]): number {
  return rows[0]?.symbols.length ?? 0;
}

function isSquareOver(least: number, count: number): boolean {
  return count > least && Number.isInteger(Math.sqrt(count));
}
