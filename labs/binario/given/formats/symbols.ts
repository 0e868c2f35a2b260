import { BLANK, HOLE, type Cell } from '../../contract.ts';

/** What each symbol of a file stands for. */
export type Legend = ReadonlyMap<string, Cell>;

/** The empty text is an empty cell of a spreadsheet, or a space between bars. */
const BLANKS = ['', '.', '-', '_', '?', '*', '·'];
const LETTERS = { O: 'O', o: 'O', X: 'X', x: 'X' } as const;

const USUAL = legend({ ...LETTERS, 0: 'O', 1: 'X' });
const TWO_IS_BLANK = legend({ 0: 'O', 1: 'X', 2: BLANK });
const ONE_AND_TWO = legend({ 0: BLANK, 1: 'O', 2: 'X' });

export function isSymbol(text: string): boolean {
  return USUAL.has(text) || ONE_AND_TWO.has(text);
}

/** A 2 is a blank in some files and a mark in others. The rest of the puzzle tells which. */
export function legendFor(symbols: readonly string[]): Legend {
  const count = (wanted: string): number => symbols.filter((symbol) => symbol === wanted).length;
  if (!symbols.includes('2') || symbols.some((symbol) => Object.hasOwn(LETTERS, symbol))) {
    return USUAL;
  }
  const hasBlanks = symbols.some((symbol) => BLANKS.includes(symbol));
  if (hasBlanks) return symbols.includes('0') ? USUAL : ONE_AND_TWO;

  // A digit that fills more than half of the board can't be a mark.
  const half = (symbols.length - count(HOLE)) / 2;
  if (count('2') > half) return TWO_IS_BLANK;
  return count('0') > half || count('0') === 0 ? ONE_AND_TWO : TWO_IS_BLANK;
}

function legend(meanings: Record<string, Cell>): Legend {
  const blanks = BLANKS.map((symbol) => [symbol, BLANK] as const);
  return new Map<string, Cell>([...blanks, [HOLE, HOLE], ...Object.entries(meanings)]);
}
