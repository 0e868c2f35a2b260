import type { Graphics } from '#framework';
import { INK, PIECE_INK } from '../../../../dr-mario-basic/src/view/look.ts';
import { Species, type Face, type Pose } from './species.ts';

/** Yellow has one great eye that misses nothing, and waves its feelers. */
export class Cyclops extends Species {
  protected drawBody(g: Graphics, { beat }: Pose): void {
    g.fill(PIECE_INK.yellow.body);
    g.circle(beat, 2, 25);
    for (const side of [-1, 1]) {
      const [x, y] = [side * 8 + beat, side * 1.5 * beat - 10];
      g.fill(PIECE_INK.yellow.body);
      g.circle(x, y, 7);
      g.fill(PIECE_INK.yellow.shade);
      g.circle(x, y - 0.5, 2.5);
      g.circle(side * 8.5 + beat, 6, 1.6);
      g.circle(side * 6.5 + beat, 8.2, 1.2);
    }
  }

  protected drawEyes(g: Graphics, { beat, gaze }: Pose, { eyes }: Face): void {
    const pupil = 1.5 * beat + 3 * gaze;
    g.fill(255);
    g.ellipse(1.5 * beat, -1, 15, 1 + 13 * eyes);
    g.fill(INK.deep);
    g.ellipse(pupil, -1 - 1.5 * eyes, 7.5, 1 + 6.5 * eyes);
    g.fill(255);
    g.circle(pupil - 1.3, -1 - 2.8 * eyes, 2.2 * eyes);
  }

  protected drawMouth(g: Graphics, { beat }: Pose, { mouth }: Face): void {
    g.fill(INK.deep);
    g.ellipse(beat, 10, 6 + 2 * mouth, 2.5 + 3.5 * mouth);
  }
}
