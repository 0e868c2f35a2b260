import { distance, type Drawable, type Graphics, type Point, type Selectable } from '#framework';
import { drawLamp } from '../given/art.ts';

export class Lamp implements Drawable, Selectable {
  private isLit = false;

  constructor(readonly location: Point) {}

  get selected(): boolean {
    return this.isLit;
  }

  contains(point: Point): boolean {
    return distance(this.location, point) <= 26;
  }

  select(): void {
    this.isLit = true;
  }

  deselect(): void {
    this.isLit = false;
  }

  draw(g: Graphics): void {
    drawLamp(g, this.location, this.isLit);
  }
}
