import { State, write, type Graphics } from '#framework';
import { CANVAS } from '../../contract.ts';
import type { Bubble } from '../bubble.ts';
import { faint, INK } from '../look.ts';
import type { ShapesGame } from '../shapes-game.ts';

/** One screen of the game. */
export abstract class Phase extends State<Phase> {
  readonly over: boolean = false;

  constructor(protected readonly game: ShapesGame) {
    super();
  }

  /** Lays a heading with a line of advice across the canvas. */
  protected drawBanner(g: Graphics, heading: string, advice: string): void {
    const [x, y] = [CANVAS.width / 2, CANVAS.height / 2];
    g.noStroke();
    g.fill(faint(INK.panel, 0.94));
    g.rect(0, y - 52, CANVAS.width, 104);
    write(g, heading, { x, y: y - 14 }, 34, INK.gold);
    write(g, advice, { x, y: y + 26 }, 17, INK.text);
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
