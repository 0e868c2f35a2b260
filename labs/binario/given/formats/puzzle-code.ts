import { BLANK, HOLE, sizeProblem, VARIANTS, type Cell, type Puzzle } from '../../contract.ts';

const BLANK_RUNS = 'abcdefghijklmnopqrstuvwxyz';
const CODE = /^(\d\d?)x(\d\d?)(w?d?u?)-([XOHa-z]+)$/;

/**
 * A puzzle as a short word, such as `4x4w-OObXaXhX`: its size, its variants' initials and its cells
 * row by row, where H is a hole and a to z are 1 to 26 blanks. The code is also the puzzle's id, so
 * a puzzle pays once whether it comes from a pack, a file or a link. Saves hold codes, so this
 * spelling is ours to keep fixed, whereas unruly-id.ts has to follow another program's.
 */
export function codeOf({ board, variants }: Puzzle): string {
  const initials = VARIANTS.filter((each) => variants.includes(each)).map((each) => each.charAt(0));
  const cells = board
    .flat()
    .join('')
    .replaceAll(HOLE, 'H')
    .replaceAll(/\.{1,26}/g, (run) => BLANK_RUNS.charAt(run.length - 1));
  return `${board[0]?.length}x${board.length}${initials.join('')}-${cells}`;
}

/** Gives `undefined` if this is no code, or only part of one. */
export function puzzleOf(code: string): Puzzle | undefined {
  const [, across, down, initials = '', letters] = CODE.exec(code) ?? [];
  const [width, height] = [Number(across), Number(down)];
  if (letters === undefined || sizeProblem(width, height)) return undefined;
  const cells = letters.split('').flatMap(cellsOf);
  if (cells.length !== width * height) return undefined;
  return {
    board: Array.from({ length: height }, (_, row) => cells.slice(row * width, (row + 1) * width)),
    variants: VARIANTS.filter((variant) => initials.includes(variant.charAt(0))),
  };
}

/** For example '8 × 8'. */
export function sizeIn(code: string): string {
  return (CODE.exec(code) ?? []).slice(1, 3).join(' × ');
}

function cellsOf(letter: string): Cell[] {
  if (letter === 'X' || letter === 'O') return [letter];
  if (letter === 'H') return [HOLE];
  return Array<Cell>(BLANK_RUNS.indexOf(letter) + 1).fill(BLANK);
}
