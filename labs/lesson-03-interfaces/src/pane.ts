import type { Drawable, Graphics, Point, Selectable } from '#framework';
import { drawPane } from '../given/art.ts';

export class Pane implements Drawable, Selectable {
  private isLit = false;

  constructor(readonly location: Point) {}

  get selected(): boolean {
    return this.isLit;
  }

  contains({ x, y }: Point): boolean {
    return Math.abs(x - this.location.x) <= 24 && Math.abs(y - this.location.y) <= 24;
  }

  select(): void {
    this.isLit = true;
  }

  deselect(): void {
    this.isLit = false;
  }

  draw(g: Graphics): void {
    drawPane(g, this.location, this.isLit);
  }
}
