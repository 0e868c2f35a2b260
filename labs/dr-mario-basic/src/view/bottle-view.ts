import { write, type Graphics, type Point, type Position } from '#framework';
import { COLUMNS, ROWS } from '../../contract.ts';
import type { Placed } from '../bottle/piece.ts';
import type { PlayState } from '../play/play-state.ts';
import { CELL_PX, INK } from './look.ts';
import type { PiecePainter } from './piece-painter.ts';

const WIDTH = COLUMNS * CELL_PX;
const HEIGHT = ROWS * CELL_PX;
const GLASS_PX = 7;
const NECK = { width: 2 * CELL_PX + 2 * GLASS_PX, height: 34 };

/** Draws a player's bottle, with its top left cell at `corner`. */
export class BottleView {
  constructor(
    protected readonly painter: PiecePainter,
    protected readonly corner: Point,
  ) {}

  draw(g: Graphics, state: PlayState): void {
    const vanishing = state.vanishing.map(({ piece }) => piece);
    this.drawGlass(g);
    for (const { piece, position } of state.pieces) {
      if (vanishing.includes(piece)) this.painter.paintVanishing(g, piece, this.centreOf(position));
      else this.painter.paint(g, piece, this.centreOf(position));
    }
    if (state.announcement) this.announce(g, state.announcement);
  }

  drawPill(g: Graphics, halves: readonly Placed[]): void {
    for (const { piece, position } of halves) this.painter.paint(g, piece, this.centreOf(position));
  }

  protected centreOf({ row, column }: Position): Point {
    const { x, y } = this.corner;
    return { x: x + (column + 0.5) * CELL_PX, y: y + (row + 0.5) * CELL_PX };
  }

  private drawGlass(g: Graphics): void {
    const { x, y } = this.corner;
    const neckLeft = x + (WIDTH - NECK.width) / 2;
    const neckTop = y - GLASS_PX - NECK.height;
    g.fill(INK.deep);
    g.stroke(INK.glass);
    g.strokeWeight(4);
    g.rect(neckLeft, neckTop, NECK.width, NECK.height);
    g.rect(neckLeft - 10, neckTop - 12, NECK.width + 20, 14, 7);
    g.rect(x - GLASS_PX, y - GLASS_PX, WIDTH + 2 * GLASS_PX, HEIGHT + 2 * GLASS_PX, 14);

    g.noStroke();
    g.rect(neckLeft + 2, y - 2 * GLASS_PX, NECK.width - 4, 2 * GLASS_PX);
    // Stripes help the eye to follow a column down, and a tint marks the row that ends the game.
    g.fill(255, 9);
    for (let left = x; left < x + WIDTH; left += 2 * CELL_PX) g.rect(left, y, CELL_PX, HEIGHT);
    g.fill(255, 93, 115, 30);
    g.rect(x, y, WIDTH, CELL_PX, 8, 8, 0, 0);
  }

  private announce(g: Graphics, words: string): void {
    const { x, y } = this.corner;
    g.noStroke();
    g.fill(INK.panel);
    g.rect(x + 8, y + 1.75 * CELL_PX, WIDTH - 16, 1.5 * CELL_PX, 12);
    write(g, words, { x: x + WIDTH / 2, y: y + 2.5 * CELL_PX }, 22, INK.gold);
  }
}
