import type { Graphics } from '../game/graphics.ts';
import type { Drawable } from './drawable.ts';
import type { Point } from './point.ts';
import { isSelectable } from './selectable.ts';
import type { Shape } from './shape.ts';

/** A pile of shapes. Each new shape lies on top of the earlier ones. */
export class ShapeContainer<Item extends Shape = Shape> implements Drawable, Iterable<Item> {
  private shapes: Item[] = [];

  get count(): number {
    return this.shapes.length;
  }

  add(shape: Item): void {
    this.shapes.push(shape);
  }

  remove(shape: Item): void {
    this.shapes = this.shapes.filter((other) => other !== shape);
  }

  clear(): void {
    this.shapes = [];
  }

  /** The top shape at a point. */
  shapeAt(point: Point): Item | undefined {
    return this.shapes.findLast((shape) => shape.contains(point));
  }

  /** Takes out every shape that is `Selectable` and selected, and returns them. */
  removeSelected(): Item[] {
    const selected = this.shapes.filter((shape) => isSelectable(shape) && shape.selected);
    for (const shape of selected) this.remove(shape);
    return selected;
  }

  draw(g: Graphics): void {
    for (const shape of this.shapes) shape.draw(g);
  }

  /** Walks the pile from the bottom to the top. */
  [Symbol.iterator](): Iterator<Item> {
    return this.shapes.values();
  }
}
