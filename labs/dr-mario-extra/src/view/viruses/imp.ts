import type { Graphics } from '#framework';
import { INK, PIECE_INK } from '../../../../dr-mario-basic/src/view/look.ts';
import { Species, type Face, type Pose } from './species.ts';

const SCOWL_RADIANS = 0.4;

/** Red has horns and a temper, and bounces on the spot. */
export class Imp extends Species {
  protected drawBody(g: Graphics, { beat }: Pose): void {
    g.fill(PIECE_INK.red.body);
    for (const side of [-1, 1]) g.triangle(side * (12 + beat), beat - 14, side * 11, 1, 0, -6);
    g.ellipse(0, 2.5 + beat / 2, 26 + 1.5 * beat, 23 - 1.5 * beat);
  }

  protected drawEyes(g: Graphics, { beat, gaze }: Pose, { eyes }: Face): void {
    const level = beat - 2.5;
    for (const side of [-1, 1]) {
      const tilt = -side * SCOWL_RADIANS;
      g.fill(255);
      g.arc(side * 5.5, level, 10, 1 + 10 * eyes, tilt, Math.PI + tilt);
      g.fill(INK.deep);
      g.ellipse(side * 5.3 + 1.5 * gaze, level + 2, 3.8, 3.8 * eyes);
      g.fill(PIECE_INK.red.shade);
      g.triangle(side * 0.5, level + 2.1, side * 11, level - 2.1, side * 10, level - 4.5);
    }
  }

  protected drawMouth(g: Graphics, { beat }: Pose, { mouth }: Face): void {
    const lip = 6 + beat / 2;
    g.fill(INK.deep);
    g.arc(0, lip, 13, 7 + 6 * mouth, 0, Math.PI);
    g.fill(255);
    for (const side of [-1, 1]) g.triangle(side * 2, lip, side * 5, lip, side * 3.5, lip + 2.6);
  }
}
