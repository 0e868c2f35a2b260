import type { Graphics, Sprite } from '#framework';
import type { PieceColour } from '../../../dr-mario-basic/contract.ts';
import type { Direction } from '../../../dr-mario-basic/src/bottle/direction.ts';
import { CELL_PX } from '../../../dr-mario-basic/src/view/look.ts';
import { drawCapsule, type CapsuleInk } from './capsule.ts';
import { Cyclops } from './viruses/cyclops.ts';
import { Imp } from './viruses/imp.ts';
import { Slouch } from './viruses/slouch.ts';
import type { Pose, Species } from './viruses/species.ts';

const SPECIES: Record<PieceColour, Species> = {
  red: new Imp(),
  yellow: new Cyclops(),
  blue: new Slouch(),
};

/** A dancing virus leans a little out of its cell. */
const REACH_PX = CELL_PX / 2 + 2;

/** Two full bottles are too many shapes to draw afresh, so each look is drawn once and kept. */
const sprites = new Map<string, Sprite>();

function spriteFor(look: string, scale: number, draw: (g: Graphics) => void): Sprite {
  const name = `${look} at ${scale}`;
  const reach = Math.round(REACH_PX * scale);
  const sprite = sprites.get(name) ?? {
    bounds: { x: -reach, y: -reach, width: 2 * reach, height: 2 * reach },
    draw(g) {
      g.scale(scale);
      g.noStroke();
      draw(g);
    },
  };
  sprites.set(name, sprite);
  return sprite;
}

export function virusSprite(colour: PieceColour, pose: Pose, scale: number): Sprite {
  const look = `${colour} ${pose.mood} virus ${pose.beat} ${pose.gaze}`;
  return spriteFor(look, scale, (g) => SPECIES[colour].draw(g, pose));
}

export function halfSprite(ink: CapsuleInk, partner: Direction | undefined, scale: number): Sprite {
  return spriteFor(`${ink} half ${JSON.stringify(partner)}`, scale, (g) =>
    drawCapsule(g, ink, partner),
  );
}
