import type { Graphics } from '#framework';
import { PIECE_INK } from '../../../../dr-mario-basic/src/view/look.ts';
import { Species, type Pose } from './species.ts';

/** Yellow has one great eye that misses nothing, and waves its feelers. */
export class Cyclops extends Species {
  protected readonly colour = 'yellow';

  protected drawBody(g: Graphics, { x, y, beat }: Pose): void {
    g.circle(x - 8 + beat, y - 10 - 1.5 * beat, 7);
    g.circle(x + 8 + beat, y - 10 + 1.5 * beat, 7);
    g.circle(x + beat, y + 2, 25);
  }

  protected drawWhites(g: Graphics, { x, y, beat, eyes }: Pose): void {
    g.ellipse(x + 1.5 * beat, y - 1, 15, 1 + 13 * eyes);
  }

  protected drawFace(g: Graphics, { x, y, beat, gaze, eyes, mouth }: Pose): void {
    g.ellipse(x + 1.5 * beat + 3 * gaze.x, y - 1 + 2.5 * gaze.y * eyes, 7.5, 1 + 6.5 * eyes);
    g.ellipse(x + beat, y + 10, 6 + 2 * mouth, 2.5 + 3.5 * mouth);
  }

  protected drawDetails(g: Graphics, { x, y, beat, gaze, eyes }: Pose): void {
    g.fill(255);
    g.circle(x + 1.5 * beat + 3 * gaze.x - 1.3, y - 2.3 + 2.5 * gaze.y, 2.2 * eyes);
    g.fill(PIECE_INK.yellow.shade);
    for (const side of [-1, 1]) {
      g.circle(x + side * 8 + beat, y - 10.5 + side * 1.5 * beat, 2.5);
      g.circle(x + side * 8.5 + beat, y + 6, 1.6);
      g.circle(x + side * 6.5 + beat, y + 8.2, 1.2);
    }
  }
}
