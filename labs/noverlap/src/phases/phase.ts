import { State, write, type Graphics } from '#framework';
import type { Bubble } from '../bubble.ts';
import { INK } from '../look.ts';
import type { ShapesGame } from '../shapes-game.ts';

/** One screen of the game. */
export abstract class Phase extends State<Phase> {
  constructor(protected readonly game: ShapesGame) {
    super();
  }

  /** Draws the canvas, with a gold coin in place of each bubble that has just scored. */
  protected drawScored(g: Graphics, scored: readonly Bubble[]): void {
    const { canvas } = this.game;
    canvas.draw(g);
    for (const { location, radius } of scored.filter((bubble) => canvas.bubbles.includes(bubble))) {
      g.noStroke();
      g.fill(INK.gold);
      g.circle(location.x, location.y, 2 * radius + 3);
      write(g, '+1', location, 22, INK.night);
    }
  }
}
