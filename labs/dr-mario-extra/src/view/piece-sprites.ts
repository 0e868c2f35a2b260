import type { Graphics, Sprite } from '#framework';
import { COLOURS, type PieceColour } from '../../../dr-mario-basic/contract.ts';
import {
  DOWN,
  LEFT,
  RIGHT,
  UP,
  type Direction,
} from '../../../dr-mario-basic/src/bottle/direction.ts';
import type { Piece } from '../../../dr-mario-basic/src/bottle/piece.ts';
import { CELL_PX, INK, PIECE_INK } from '../../../dr-mario-basic/src/view/look.ts';
import { drawCapsule, drawGhost, drawOutline, type CapsuleInk } from './capsule.ts';
import { SpriteSheet } from './sprite-sheet.ts';
import { Cyclops } from './viruses/cyclops.ts';
import { Imp } from './viruses/imp.ts';
import { Slouch } from './viruses/slouch.ts';
import { MOODS, type Pose, type Species } from './viruses/species.ts';

const SPECIES: Record<PieceColour, Species> = {
  red: new Imp(),
  yellow: new Cyclops(),
  blue: new Slouch(),
};
const INKS: readonly CapsuleInk[] = [...COLOURS, 'dead'];
const PARTNERS = [RIGHT, LEFT, UP, DOWN, undefined];

/** A dancing virus leans a little out of its cell. */
const REACH_PX = CELL_PX / 2 + 2;
const CELL = { x: -REACH_PX, y: -REACH_PX, width: 2 * REACH_PX, height: 2 * REACH_PX };
const VIRUSES = new SpriteSheet(CELL);
const HALVES = new SpriteSheet(CELL);
const GHOSTS = new SpriteSheet(CELL);
const VANISHING = new SpriteSheet(CELL);

export function virusSprite(colour: PieceColour, pose: Pose, scale: number): Sprite {
  // A digit for each part of the look. Joining words for 168 viruses a frame would be slow.
  const { mood, beat, gaze } = pose;
  const look = 1000 * COLOURS.indexOf(colour) + 100 * MOODS.indexOf(mood) + 40 * (beat + 1) + gaze;
  return VIRUSES.get(look, (g) => SPECIES[colour].draw(g, pose), scale);
}

export function halfSprite(ink: CapsuleInk, partner: Direction | undefined, scale: number): Sprite {
  const look = 10 * INKS.indexOf(ink) + PARTNERS.indexOf(partner);
  return HALVES.get(look, (g) => drawCapsule(g, ink, partner), scale);
}

/** The outline that shows where a half will land. */
export function ghostSprite(partner: Direction | undefined): Sprite {
  return GHOSTS.get(PARTNERS.indexOf(partner), (g) => drawGhost(g, partner));
}

/** A piece that has turned white. `beat` swells a virus, or shrinks it. */
export function vanishingSprite(
  { kind, colour, partner }: Piece,
  beat: number,
  scale: number,
): Sprite {
  const draw = (g: Graphics): void => {
    g.fill(255);
    g.stroke(PIECE_INK[colour].body);
    g.strokeWeight(3);
    if (kind === 'half') drawOutline(g, partner);
    else drawDazedFace(g, beat);
  };
  const form = kind === 'half' ? PARTNERS.indexOf(partner) : beat;
  return VANISHING.get(`${kind} ${colour} ${form}`, draw, scale);
}

function drawDazedFace(g: Graphics, beat: number): void {
  g.circle(0, 0, CELL_PX - 2 + 2 * beat);
  g.stroke(INK.deep);
  g.strokeWeight(2);
  for (const eye of [-5, 5]) {
    for (const slant of [-2.5, 2.5]) g.line(eye - 2.5, -3 - slant, eye + 2.5, -3 + slant);
  }
  g.circle(0, 6, 5);
}
