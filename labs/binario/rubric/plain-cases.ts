// Rules that earlier lines charge. A later line that meets one of them broken doesn't charge it again.
import { expectBreaches } from './expect-breaches.ts';
import { expectSolutions } from './expect-puzzles.ts';
import { expectTechnique, expectWalk } from './expect-steps.ts';
import { puzzle } from './picture.ts';
import { UNIQUE } from './puzzles.ts';

/** `runs` */
export function namesLongRuns(): void {
  expectBreaches('run', 'row', '.xxxx.X. ...ooooo ........ xxxxxxxx');
}

/** `counts` */
export function namesTooMany(): void {
  expectBreaches('count', 'row', 'xxOx.x .oo.oo x.xOxx oo.Xoo ...... .xx.xx');
}

/** `easy-steps` */
export function findsGaps(): void {
  expectTechnique('gap', puzzle('X.X...'));
}

/** `variants` and `variant-steps` */
export function knowsUnique(): void {
  expectSolutions(1, UNIQUE);
  expectWalk('easy', UNIQUE);
}

/** `normal-steps` */
export function findsLastMarks(): void {
  expectTechnique('last-mark', puzzle('XXO...'));
}
