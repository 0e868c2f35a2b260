import { distance, type Graphics, type Point, type Sprite } from '#framework';
import { COLOURS, type PieceColour } from '../../../dr-mario-basic/contract.ts';
import type { Piece } from '../../../dr-mario-basic/src/bottle/piece.ts';
import { CELL_PX, INK, PIECE_INK } from '../../../dr-mario-basic/src/view/look.ts';
import { PiecePainter } from '../../../dr-mario-basic/src/view/piece-painter.ts';
import { DeadHalf } from '../rules/dead-half.ts';
import { drawCapsule, drawGhost, drawOutline } from './capsule.ts';
import { SpriteSheet } from './sprite-sheet.ts';
import { Cyclops } from './viruses/cyclops.ts';
import { Imp } from './viruses/imp.ts';
import { Slouch } from './viruses/slouch.ts';
import type { Mood, Pose, Species } from './viruses/species.ts';

const SPECIES: Record<PieceColour, Species> = {
  red: new Imp(),
  yellow: new Cyclops(),
  blue: new Slouch(),
};
/** A dancing virus leans a little out of its cell. */
const REACH_PX = CELL_PX / 2 + 2;
const SHEET = new SpriteSheet({
  x: -REACH_PX,
  y: -REACH_PX,
  width: 2 * REACH_PX,
  height: 2 * REACH_PX,
});

const DANCE_MS: Record<Mood, number> = { calm: 900, blinking: 900, alarmed: 380, laughing: 380 };
const MOODS = Object.keys(DANCE_MS);
const GLANCE_MS = 3700;
const BLINK = { everyMs: 4300, ms: 130 };
/** A pill that comes this near makes a virus gasp. */
const ALARM_PX = 3 * CELL_PX;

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

  override paint(g: Graphics, piece: Piece, centre: Point, scale = 1): void {
    const sprite =
      piece.kind === 'virus'
        ? virusSprite(piece.colour, this.poseAt(centre, scale), scale)
        : halfSprite(piece, scale);
    g.stamp(sprite, centre.x, centre.y);
  }

  /** The outline that shows where a half will land. */
  paintGhost(g: Graphics, { partner }: Piece, { x, y }: Point): void {
    const look = `ghost ${partner?.rows} ${partner?.columns}`;
    g.stamp(
      SHEET.get(look, (easel) => drawGhost(easel, partner)),
      x,
      y,
    );
  }

  /** It turns white, and a virus has crosses for eyes. */
  override paintVanishing(g: Graphics, piece: Piece, { x, y }: Point): void {
    g.fill(255);
    g.stroke(PIECE_INK[piece.colour].body);
    g.strokeWeight(3);
    if (piece.kind === 'half') return drawOutline(g, piece.partner, { x, y });
    g.circle(x, y, CELL_PX - 2 + 2 * this.wave(DANCE_MS.alarmed));
    g.stroke(INK.deep);
    g.strokeWeight(2);
    for (const eye of [x - 5, x + 5]) {
      for (const slant of [-2.5, 2.5]) g.line(eye - 2.5, y - 3 - slant, eye + 2.5, y - 3 + slant);
    }
    g.circle(x, y + 6, 5);
  }

  /** Poses come in a few fixed steps, since each needs a sprite. A large, calm virus gets more. */
  private poseAt(at: Point, scale: number): Pose {
    // Neighbours are a little out of step, so the dance runs through the bottle as a wave.
    const offsetMs = 3 * at.x + 31 * at.y;
    const mood = this.moodAt(at, offsetMs);
    const steps = mood === 'calm' ? 2 * Math.floor(scale) : 1;
    const beat = Math.round(steps * this.wave(DANCE_MS[mood], offsetMs)) / steps;
    if (mood !== 'calm') return { mood, beat, gaze: 0 };
    const gaze = this.threat
      ? Math.sign(this.threat.x - at.x)
      : Math.round(this.wave(GLANCE_MS, 5 * offsetMs));
    return { mood, beat, gaze };
  }

  private moodAt(at: Point, offsetMs: number): Mood {
    if (this.laughing) return 'laughing';
    if (this.threat && distance(at, this.threat) <= ALARM_PX) return 'alarmed';
    const blinks = !this.still && (this.timeMs + 7 * offsetMs) % BLINK.everyMs < BLINK.ms;
    return blinks ? 'blinking' : 'calm';
  }

  private wave(periodMs: number, offsetMs = 0): number {
    return this.still ? 0 : Math.sin((2 * Math.PI * (this.timeMs + offsetMs)) / periodMs);
  }
}

function virusSprite(colour: PieceColour, pose: Pose, scale: number): Sprite {
  // A digit for each part of the look. Joining words for 168 viruses a frame would be slow.
  const { mood, beat, gaze } = pose;
  const look = 1000 * COLOURS.indexOf(colour) + 100 * MOODS.indexOf(mood) + 40 * (beat + 1) + gaze;
  return SHEET.get(look, (g) => SPECIES[colour].draw(g, pose), scale);
}

function halfSprite(half: Piece, scale: number): Sprite {
  const { partner } = half;
  const ink = half instanceof DeadHalf ? 'dead' : half.colour;
  const look = `${ink} half ${partner?.rows} ${partner?.columns}`;
  return SHEET.get(look, (g) => drawCapsule(g, ink, partner), scale);
}
