import type { Graphics, Point } from '#framework';
import type { PieceColour } from '../../../../dr-mario-basic/contract.ts';
import { INK, PIECE_INK } from '../../../../dr-mario-basic/src/view/look.ts';

/** How one virus holds itself in this frame. Its point is its middle. */
export interface Pose extends Point {
  /** Where it is in its dance, from -1 to 1. */
  readonly beat: number;
  /** Which way it looks, each from -1 to 1. */
  readonly gaze: Point;
  /** From 0 (shut) to 1. */
  readonly eyes: number;
  /** How far its mouth is open, from 0 to 1. */
  readonly mouth: number;
}

/**
 * The look of one colour's viruses. It draws a whole crowd ink by ink, since p5 takes longer over
 * a change of ink than over a shape. Subclasses say what is drawn in each ink.
 */
export abstract class Species {
  protected abstract readonly colour: PieceColour;

  /** `closeUp` adds the details that are too small to see in a bottle. */
  draw(g: Graphics, poses: readonly Pose[], closeUp: boolean): void {
    if (poses.length === 0) return;
    g.fill(PIECE_INK[this.colour].body);
    for (const pose of poses) this.drawBody(g, pose);
    g.fill(255);
    for (const pose of poses) this.drawWhites(g, pose);
    g.fill(INK.deep);
    for (const pose of poses) this.drawFace(g, pose);
    if (closeUp) for (const pose of poses) this.drawDetails(g, pose);
  }

  protected abstract drawBody(g: Graphics, pose: Pose): void;

  protected abstract drawWhites(g: Graphics, pose: Pose): void;

  /** The pupils and the mouth. */
  protected abstract drawFace(g: Graphics, pose: Pose): void;

  protected abstract drawDetails(g: Graphics, pose: Pose): void;
}
