import type { Graphics, Point } from '#framework';
import { COLOURS, type PieceColour } from '../../../dr-mario-basic/contract.ts';
import type { Piece } from '../../../dr-mario-basic/src/bottle/piece.ts';
import { CELL_PX, INK, PIECE_INK } from '../../../dr-mario-basic/src/view/look.ts';
import { PiecePainter } from '../../../dr-mario-basic/src/view/piece-painter.ts';
import { drawCapsules, drawOutline, type Spot } from './capsules.ts';
import { Cyclops } from './viruses/cyclops.ts';
import { Imp } from './viruses/imp.ts';
import { Slouch } from './viruses/slouch.ts';
import type { Pose, Species } from './viruses/species.ts';

const SPECIES: Record<PieceColour, Species> = {
  red: new Imp(),
  yellow: new Cyclops(),
  blue: new Slouch(),
};
const DANCE_MS = 900;
const LAUGH_MS = 260;
const BLINK = { everyMs: 4300, ms: 130 };
/** A pill that comes this near makes a virus gasp. */
const ALARM_PX = 3.5 * CELL_PX;

/** Draws rounded pills, and viruses that dance, blink, and keep an eye on the falling pill. */
export class LivelyPainter extends PiecePainter {
  /** Where the falling pill is. */
  threat?: Point;
  laughing = false;
  private timeMs = 0;

  /** With `still`, for those who ask for less motion, its time never passes. */
  constructor(readonly still: boolean) {
    super();
  }

  tick(ms: number): void {
    if (!this.still) this.timeMs += ms;
  }

  /** Much quicker than a `paint` for each piece. */
  paintAll(g: Graphics, spots: readonly Spot[]): void {
    g.noStroke();
    drawCapsules(
      g,
      spots.filter(({ piece }) => piece.kind === 'half'),
    );
    for (const colour of COLOURS) {
      const crowd = spots.filter(({ piece }) => piece.kind === 'virus' && piece.colour === colour);
      SPECIES[colour].draw(
        g,
        crowd.map((spot) => this.poseAt(spot)),
        false,
      );
    }
  }

  /** It turns white, and a virus has crosses for eyes. */
  override paintVanishing(g: Graphics, piece: Piece, { x, y }: Point): void {
    g.fill(255);
    g.stroke(PIECE_INK[piece.colour].body);
    g.strokeWeight(3);
    if (piece.kind === 'half') return drawOutline(g, { piece, x, y });
    g.circle(x, y, CELL_PX - 2 + 2 * this.wave(LAUGH_MS));
    g.stroke(INK.deep);
    g.strokeWeight(2);
    for (const eye of [x - 5, x + 5]) {
      for (const slant of [-2.5, 2.5]) g.line(eye - 2.5, y - 3 - slant, eye + 2.5, y - 3 + slant);
    }
    g.circle(x, y + 6, 5);
  }

  protected override paintHalf(g: Graphics, piece: Piece): void {
    drawCapsules(g, [{ piece, x: 0, y: 0 }]);
  }

  /** A virus that is painted alone is a portrait. It looks about, and takes its own time. */
  protected override paintVirus(g: Graphics, { colour }: Piece): void {
    const offsetMs = COLOURS.indexOf(colour) * 1300;
    const gaze = { x: this.wave(3700, offsetMs), y: this.wave(5300, offsetMs) / 2 };
    SPECIES[colour].draw(g, [this.pose({ x: 0, y: 0 }, offsetMs, gaze, false)], true);
  }

  private poseAt(at: Point): Pose {
    const { threat = at } = this;
    const [across, down] = [threat.x - at.x, threat.y - at.y];
    const away = Math.sqrt(across * across + down * down);
    const gaze = { x: across / (away || 1), y: down / (away || 1) };
    // Neighbours are a little out of step, so the dance runs through the bottle as a wave.
    return this.pose(at, 3 * at.x + 31 * at.y, gaze, away > 0 && away < ALARM_PX);
  }

  private pose({ x, y }: Point, offsetMs: number, gaze: Point, alarmed: boolean): Pose {
    const beat = this.wave(this.laughing || alarmed ? LAUGH_MS * 1.5 : DANCE_MS, offsetMs);
    if (this.laughing) return { x, y, beat, gaze, eyes: 0.45, mouth: 0.7 + 0.3 * beat };
    const blinks =
      !this.still && (this.timeMs + 7 * offsetMs + BLINK.ms) % BLINK.everyMs < BLINK.ms;
    return { x, y, beat, gaze, eyes: blinks ? 0.1 : 1, mouth: alarmed ? 1 : 0 };
  }

  private wave(periodMs: number, offsetMs = 0): number {
    return this.still ? 0 : Math.sin((2 * Math.PI * (this.timeMs + offsetMs)) / periodMs);
  }
}
