import type { Drawable, Graphics, Point, Sprite } from '#framework';
import { COLOURS, type PieceColour } from '../../../dr-mario-basic/contract.ts';
import { Virus } from '../../../dr-mario-basic/src/bottle/virus.ts';
import { INK } from '../../../dr-mario-basic/src/view/look.ts';
import type { ExtraPlay } from '../play/extra-play.ts';
import type { PlayEvent, PlayListener } from '../play/play-events.ts';
import type { LivelyPainter } from './lively-painter.ts';

const GLASS: Sprite = {
  bounds: { x: -64, y: -64, width: 128, height: 128 },
  draw(g) {
    g.fill(INK.deep);
    g.stroke(INK.glass);
    g.strokeWeight(3);
    g.circle(0, 0, 122);
  },
};
const ORBIT = { px: 30, ms: 24_000 };
const PORTRAIT_SCALE = 1.55;
const REELING_MS = 900;

/** One large virus for each colour that is left. It reels when one of its kind is killed. */
export class PetriDish implements Drawable, PlayListener {
  private readonly hitAtMs = new Map<PieceColour, number>();
  private timeMs = 0;

  constructor(
    private readonly play: ExtraPlay,
    private readonly painter: LivelyPainter,
    private readonly centre: Point,
  ) {}

  onEvent(event: PlayEvent): void {
    if (event.kind !== 'cleared') return;
    for (const { piece } of event.pieces) {
      if (piece.kind === 'virus') this.hitAtMs.set(piece.colour, this.timeMs);
    }
  }

  tick(ms: number): void {
    this.timeMs += ms;
  }

  draw(g: Graphics): void {
    const { centre, painter, timeMs } = this;
    g.stamp(GLASS, centre.x, centre.y);

    for (const [index, colour] of COLOURS.entries()) {
      const turns = index / COLOURS.length + painter.timeMs / ORBIT.ms;
      const x = centre.x + ORBIT.px * Math.sin(2 * Math.PI * turns);
      const y = centre.y - ORBIT.px * Math.cos(2 * Math.PI * turns);
      if (timeMs - (this.hitAtMs.get(colour) ?? -Infinity) < REELING_MS) {
        painter.paintVanishing(g, new Virus(colour), { x, y }, PORTRAIT_SCALE);
      } else if (this.isLeft(colour)) {
        painter.paint(g, new Virus(colour), { x, y }, PORTRAIT_SCALE);
      }
    }
  }

  private isLeft(colour: PieceColour): boolean {
    for (const { piece } of this.play.bottle.pieces()) {
      if (piece.kind === 'virus' && piece.colour === colour) return true;
    }
    return false;
  }
}
