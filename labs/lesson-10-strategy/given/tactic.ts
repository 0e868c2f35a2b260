import type { Point } from '#framework';

/** Where everything is, as one ghost sees it. */
export interface Scene {
  readonly ghost: Point;
  readonly player: Point;
  readonly candle: Point;
}

/** @pattern Strategy: Strategy, ConcreteStrategy */
export abstract class Tactic {
  abstract readonly colour: string;

  /** The place to head for. */
  abstract aim(scene: Scene): Point;
}
