// A puzzle as one word that is safe in a link, such as `8x8u:cabbOEeaHAidcCAb`. A puzzle that Simon
// Tatham's Unruly can play gets the id that it has there. docs/binario-puzzles.md has the details.
import {
  BLANK,
  HOLE,
  VARIANTS,
  type Board,
  type Cell,
  type Puzzle,
  type Variant,
} from '../../contract.ts';
import { boardOf, checkSize } from './board-of.ts';
import { FormatError } from './format-error.ts';

const FLAGS: Record<Variant, string> = { wrapped: 'w', diagonals: 'g', unique: 'u' };
/** The letter at index n stands for n blanks and then a mark. The last stands for blanks alone. */
const LETTERS = 'abcdefghijklmnopqrstuvwxyz';
const CAPITALS = LETTERS.toUpperCase();
const BLANKS_IN_Z = 25;
/** Unruly may name its own difficulty after the flags. */
const ID = /^(\d+)x(\d+)([wgu]*)(?:d[ten])?:(.*)$/;

export function puzzleToId({ board, variants }: Puzzle): string {
  const flags = VARIANTS.filter((variant) => variants.includes(variant)).map((each) => FLAGS[each]);
  return `${board[0]?.length}x${board.length}${flags.join('')}:${encode(board)}`;
}

/** Throws a `FormatError` if the text is no id. */
export function puzzleFromId(id: string): Puzzle {
  const [, across, down, flags = '', code] = ID.exec(id) ?? [];
  if (code === undefined) throw new FormatError('an id begins like 8x8: or 8x8u:');
  const [width, height] = [Number(across), Number(down)];
  checkSize(width, height);

  const cells = (code.match(/[-_]\d{1,3}|./gu) ?? []).flatMap(decode);
  if (cells.pop() !== 'O' || cells.length !== width * height) {
    throw new FormatError(`the id does not hold the ${width * height} cells of its size`);
  }
  const variants = VARIANTS.filter((variant) => flags.includes(FLAGS[variant]));
  return { board: boardOf(cells, width), variants };
}

function encode(board: Board): string {
  let code = '';
  let blanks = 0;
  for (const row of board) {
    for (const cell of row) {
      if (cell !== BLANK) code += stretch(blanks, cell);
      blanks = cell === BLANK ? blanks + 1 : 0;
    }
  }
  // One more O after the last cell ends the final stretch.
  return (code + stretch(blanks, 'O')).replace(/#+/g, (holes) => `_${holes.length}`);
}

/** Some blanks, and the mark or hole that follows them. */
function stretch(blanks: number, end: Cell): string {
  if (end === HOLE) return blanks > 0 ? `-${blanks}${HOLE}` : HOLE;
  const letters = end === 'X' ? CAPITALS : LETTERS;
  if (blanks < BLANKS_IN_Z) return letters.charAt(blanks);
  return letters.charAt(BLANKS_IN_Z) + stretch(blanks - BLANKS_IN_Z, end);
}

function decode(token: string): Cell[] {
  if (/^[-_]\d/.test(token)) {
    return repeated(token.startsWith('_') ? HOLE : BLANK, Number(token.slice(1)));
  }
  if (!/^[a-z]$/i.test(token)) throw new FormatError(`the id has the unknown symbol "${token}"`);
  const blanks = repeated(BLANK, LETTERS.indexOf(token.toLowerCase()));
  if (blanks.length === BLANKS_IN_Z) return blanks;
  return [...blanks, LETTERS.includes(token) ? 'O' : 'X'];
}

function repeated(cell: Cell, count: number): Cell[] {
  return Array<Cell>(count).fill(cell);
}
