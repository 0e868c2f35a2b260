import type { Graphics } from '#framework';
import { PIECE_INK } from '../../../../dr-mario-basic/src/view/look.ts';
import { Species, type Pose } from './species.ts';

/** Blue is square, half asleep, and shuffles from foot to foot. */
export class Slouch extends Species {
  protected readonly colour = 'blue';

  protected drawBody(g: Graphics, { x, y, beat }: Pose): void {
    g.ellipse(x - 7.5, y + 11 + beat, 11, 6);
    g.ellipse(x + 7.5, y + 11 - beat, 11, 6);
    g.rect(x - 12 + beat, y - 12, 24, 22, 7);
  }

  protected drawWhites(g: Graphics, { x, y, beat, eyes }: Pose): void {
    g.arc(x - 5.5 + beat, y - 5, 10, 1 + 11 * eyes, 0, Math.PI);
    g.arc(x + 5.5 + beat, y - 5, 10, 1 + 11 * eyes, 0, Math.PI);
  }

  protected drawFace(g: Graphics, { x, y, beat, gaze, eyes, mouth }: Pose): void {
    const across = x + beat + 2 * gaze.x;
    g.arc(across - 5.5, y - 5, 4.6, 7 * eyes, 0, Math.PI);
    g.arc(across + 5.5, y - 5, 4.6, 7 * eyes, 0, Math.PI);
    g.ellipse(x + beat, y + 5, 12 - 3 * mouth, 2.2 + 5 * mouth);
  }

  protected drawDetails(g: Graphics, { x, y, beat }: Pose): void {
    g.fill(PIECE_INK.blue.shade);
    for (const side of [-1, 1]) g.arc(x + side * 5.5 + beat, y - 4.9, 10, 6, Math.PI, 2 * Math.PI);
    g.fill(PIECE_INK.red.body);
    g.rect(x + 1.4 * beat, y + 5, 4.4, 4.6, 0, 0, 2.2, 2.2);
  }
}
