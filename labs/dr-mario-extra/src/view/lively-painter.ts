import { distance, type Graphics, type Point } from '#framework';
import type { Piece } from '../../../dr-mario-basic/src/bottle/piece.ts';
import { CELL_PX } from '../../../dr-mario-basic/src/view/look.ts';
import { PiecePainter } from '../../../dr-mario-basic/src/view/piece-painter.ts';
import type { PlayEvent, PlayListener } from '../play/play-events.ts';
import { DeadHalf } from '../rules/dead-half.ts';
import { drawGhost } from './capsule.ts';
import { halfSprite, virusSprite } from './piece-sprites.ts';
import { drawVanishing } from './vanishing.ts';
import type { Mood, Pose } from './viruses/species.ts';

const DANCE_MS: Record<Mood, number> = { calm: 900, blinking: 900, alarmed: 380, laughing: 380 };
const GLANCE_MS = 3700;
const BLINK = { everyMs: 4300, ms: 130 };
/** A pill that comes this near makes a virus gasp. */
const ALARM_PX = 3 * CELL_PX;

/** Draws rounded pills, and viruses that dance, blink, and keep an eye on the falling pill. */
export class LivelyPainter extends PiecePainter implements PlayListener {
  private threat?: Point;
  private laughing = false;
  private elapsedMs = 0;

  /** With `still`, for those who ask for less motion, its time never passes. */
  constructor(readonly still: boolean) {
    super();
  }

  get timeMs(): number {
    return this.elapsedMs;
  }

  onEvent({ kind }: PlayEvent): void {
    if (kind === 'life-lost') this.laughing = true;
    if (kind === 'counted') this.laughing = false;
  }

  /** `threat` is where the falling pill is. */
  tick(ms: number, threat?: Point): void {
    this.threat = threat;
    if (!this.still) this.elapsedMs += ms;
  }

  override paint(g: Graphics, piece: Piece, centre: Point, scale = 1): void {
    const sprite =
      piece.kind === 'virus'
        ? virusSprite(piece.colour, this.poseAt(centre, scale), scale)
        : halfSprite(piece instanceof DeadHalf ? 'dead' : piece.colour, piece.partner, scale);
    g.stamp(sprite, centre.x, centre.y);
  }

  override paintVanishing(g: Graphics, piece: Piece, { x, y }: Point, scale = 1): void {
    g.push();
    g.translate(x, y);
    g.scale(scale);
    drawVanishing(g, piece, this.wave(DANCE_MS.alarmed));
    g.pop();
  }

  paintGhost(g: Graphics, { partner }: Piece, { x, y }: Point): void {
    g.push();
    g.translate(x, y);
    drawGhost(g, partner);
    g.pop();
  }

  /** There are only a few poses, since each needs a sprite. A large, calm virus gets more. */
  private poseAt(at: Point, scale: number): Pose {
    // Neighbours are a little out of time, so the dance runs through the bottle as a wave.
    const offsetMs = 3 * at.x + 31 * at.y;
    const mood = this.moodAt(at, offsetMs);
    const poses = mood === 'calm' ? 2 * Math.floor(scale) : 1;
    const beat = Math.round(poses * this.wave(DANCE_MS[mood], offsetMs)) / poses;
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
