import type { Graphics } from '#framework';
import { INK, PIECE_INK } from '../../../../dr-mario-basic/src/view/look.ts';
import { Species, type Face, type Pose } from './species.ts';

/** Blue is square, half asleep, and shuffles from foot to foot. */
export class Slouch extends Species {
  protected drawBody(g: Graphics, { beat }: Pose): void {
    g.fill(PIECE_INK.blue.body);
    for (const side of [-1, 1]) g.ellipse(side * 7.5, 11 - side * beat, 11, 6);
    g.rect(beat - 12, -12, 24, 22, 7);
  }

  protected drawEyes(g: Graphics, { beat, gaze }: Pose, { eyes }: Face): void {
    for (const x of [beat - 5.5, beat + 5.5]) {
      g.fill(255);
      g.arc(x, -5, 10, 1 + 11 * eyes, 0, Math.PI);
      g.fill(INK.deep);
      g.arc(x + 2 * gaze, -5, 4.6, 7 * eyes, 0, Math.PI);
      g.fill(PIECE_INK.blue.shade);
      g.arc(x, -4.9, 10, 6, Math.PI, 2 * Math.PI);
    }
  }

  protected drawMouth(g: Graphics, { beat }: Pose, { mouth }: Face): void {
    g.fill(INK.deep);
    g.ellipse(beat, 5, 12 - 3 * mouth, 2.2 + 5 * mouth);
    g.fill(PIECE_INK.red.body);
    g.rect(1.4 * beat, 5 + mouth, 4.4, 4.6, 0, 0, 2.2, 2.2);
  }
}
