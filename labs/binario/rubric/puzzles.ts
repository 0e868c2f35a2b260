// Each of these has one solution.
import { puzzle } from './picture.ts';

export const EASY = puzzle('...X.. .X.XX. O....O ...... .X.X.. ....O.');
export const NORMAL = puzzle('O...O. .X.... O.X.X. ...O.. O....O ..X...');
export const HARD = puzzle(
  '...X.XX. O....... ..X..... .XX..... ...O.... ........ ......O. ......OO',
);
/** No technique finishes this one. */
export const SEARCH = puzzle('.X.... ....XX ..OX.. ...X.. ....O. .X...X');
/** The same, where the techniques get stuck. */
export const STUCK = puzzle('XXO..O OOXOXX ..OX.O ...X.O XOXOOX OX...X');

/** These are easy. The first three have several solutions without their variant. */
export const VARIED = [
  puzzle('...O.O.O X..O.... ..X..O.. X.....X. ..X..... .......O .....O.O ........', 'wrapped'),
  puzzle('...O.. ...... .OO... .O..O. X..... ......', 'diagonals'),
  puzzle('...... ..X..X OO.X.. .O.... ...... ..X...', 'unique'),
  puzzle('XX..## ....## ....O. .XX... .X.... X.X..X'),
];
