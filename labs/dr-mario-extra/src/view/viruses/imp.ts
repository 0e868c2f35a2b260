import type { Graphics } from '#framework';
import { PIECE_INK } from '../../../../dr-mario-basic/src/view/look.ts';
import { Species, type Pose } from './species.ts';

const SCOWL_RADIANS = 0.4;

/** Red has horns and a temper, and bounces on the spot. */
export class Imp extends Species {
  protected readonly colour = 'red';

  protected drawBody(g: Graphics, { x, y, beat }: Pose): void {
    g.triangle(x - 12 - beat, y - 14 + beat, x - 11, y + 1, x, y - 6);
    g.triangle(x + 12 + beat, y - 14 + beat, x + 11, y + 1, x, y - 6);
    g.ellipse(x, y + 2.5 + beat / 2, 26 + 1.5 * beat, 23 - 1.5 * beat);
  }

  protected drawWhites(g: Graphics, { x, y, beat, eyes }: Pose): void {
    const [level, height] = [y - 2.5 + beat, 1 + 10 * eyes];
    g.arc(x - 5.5, level, 10, height, SCOWL_RADIANS, Math.PI + SCOWL_RADIANS);
    g.arc(x + 5.5, level, 10, height, -SCOWL_RADIANS, Math.PI - SCOWL_RADIANS);
  }

  protected drawFace(g: Graphics, { x, y, beat, gaze, eyes, mouth }: Pose): void {
    const [across, level] = [x + 1.5 * gaze.x, y - 0.4 + beat + 0.6 * gaze.y];
    g.ellipse(across - 5.3, level, 3.8, 3.8 * eyes);
    g.ellipse(across + 5.3, level, 3.8, 3.8 * eyes);
    g.arc(x, y + 6 + beat / 2, 13, 6 + 6 * mouth, 0, Math.PI);
  }

  protected drawDetails(g: Graphics, { x, y, beat }: Pose): void {
    const lip = y + 6 + beat / 2;
    for (const side of [-1, 1]) {
      g.fill(255);
      g.triangle(x + side * 2, lip, x + side * 5, lip, x + side * 3.5, lip + 2.8);
      g.fill(PIECE_INK.red.shade);
      const brow = y - 2 + beat;
      g.triangle(x + side * 0.5, brow + 1.6, x + side * 11, brow - 2.6, x + side * 10, brow - 5);
    }
  }
}
