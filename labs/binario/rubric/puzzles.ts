// Each of these has one solution. The large ones lie so that trying marks row by row ends soon.
import { boardOf, puzzle } from './picture.ts';

export const EASY = puzzle('...X.. .X.XX. O....O ...... .X.X.. ....O.');
export const EASY_WIDE = puzzle('...X...X ..O...XX ...X.O.. ....O... X.X..O.. ...X....');
export const EASY_LARGE = puzzle(
  'O....... OO..X... ...O..X. .....O.O X..X.O.. .......O ....X... .O......',
);
export const NORMAL = puzzle('O...O. .X.... O.X.X. ...O.. O....O ..X...');
export const NORMAL_WIDE = puzzle('X......X ....O.O. ......O. XX......');
export const HARD = puzzle(
  '...X..X. ....O... ....OO.. ...X...O ........ .......O XX.....O X.......',
);
export const HARD_WIDE = puzzle('X.....X. ..XX.... O....... ...XX.X.');
/** No technique finishes this one. */
export const SEARCH = puzzle('.X.... ....XX ..OX.. ...X.. ....O. .X...X');
/** The same, where the techniques get stuck. */
export const STUCK = puzzle('XXO..O OOXOXX ..OX.O ...X.O XOXOOX OX...X');

/** These are easy. The first three have several solutions without their variant. */
const WRAPPED = puzzle(
  '...O.O.O X..O.... ..X..O.. X.....X. ..X..... .......O .....O.O ........',
  'wrapped',
);
export const DIAGONALS = puzzle('...O.. ...... .OO... .O..O. X..... ......', 'diagonals');
export const UNIQUE = puzzle('...... ..X..X OO.X.. .O.... ...... ..X...', 'unique');
/** It needs a twin that is finished after the last change to its copy. */
export const LATE_TWIN = puzzle('...... OO.... ..XX.. ...... .O.... ..X.X.', 'unique');
export const CORNER = puzzle('XX..## ....## ....O. .XX... .X.... X.X..X');
export const RING = puzzle('..X... ...... .X##O. ..##.. .OX.XO X..O..');
export const VARIED = {
  wrapped: WRAPPED,
  diagonals: DIAGONALS,
  unique: UNIQUE,
  'holes in a corner': CORNER,
  'holes in the middle': RING,
};

/** A hint is given the solution. */
export const SOLUTIONS = {
  wide: boardOf('OOXXOXOX OXOOXOXX XOOXXOXO OXXOOXOX XOXOXOXO XXOXOXOO'),
  stuck: boardOf('XXOXOO OOXOXX OXOXXO XOXXOO XOXOOX OXOOXX'),
  diagonals: boardOf('XXOOXO OXXOOX XOOXXO OOXXOX XXOOXO OOXXOX'),
  ring: boardOf('OOXXOX XOOXXO OX##OX OX##OX XOXOXO XXOOXO'),
};
