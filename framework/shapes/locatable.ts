import type { Point } from './point.ts';

/** Something that takes up a place on the canvas. */
export interface Locatable {
  readonly location: Point;
  contains(point: Point): boolean;
}
