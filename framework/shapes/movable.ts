import type { Locatable } from './locatable.ts';
import type { Point } from './point.ts';

/** Something whose place can change. */
export interface Movable extends Locatable {
  moveTo(location: Point): void;
  moveBy(dx: number, dy: number): void;
}
