import type { Graphics } from '../game/graphics.ts';

/** Something that can show itself. Drawing changes nothing but the picture. */
export interface Drawable {
  draw(g: Graphics): void;
}
