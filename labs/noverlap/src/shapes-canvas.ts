import { isPress, ShapeContainer, type Drawable, type Graphics, type Input } from '#framework';
import { KEYS } from '../contract.ts';
import type { Bubble } from './bubble.ts';
import { INK } from './look.ts';
import { PairIterator } from './pair-iterator.ts';
import { Ripple } from './ripple.ts';

/** Shows a container of bubbles, and lets the mouse or the keys pop them. */
export class ShapesCanvas implements Drawable {
  private readonly ripples = new ShapeContainer<Ripple>();

  constructor(
    private readonly shapes: ShapeContainer<Bubble>,
    private readonly animated: boolean,
  ) {}

  get bubbles(): Bubble[] {
    return [...this.shapes];
  }

  /** The bubbles that would score now. */
  get freeBubbles(): Bubble[] {
    return this.bubbles.filter((bubble) => bubble.free);
  }

  add(bubble: Bubble): void {
    this.shapes.add(bubble);
    this.findOverlaps();
  }

  clear(): void {
    this.shapes.clear();
  }

  handle(input: Input): void {
    if (input.type === 'pointerUp') {
      this.selectOnly(this.shapes.shapeAt(input));
      this.popSelected();
    }
    if (input.type === 'keyDown' && input.key === KEYS.older) this.moveSelection(-1);
    if (input.type === 'keyDown' && input.key === KEYS.newer) this.moveSelection(1);
    if (isPress(input, KEYS.pop)) this.popSelected();
  }

  tick(ms: number): void {
    for (const ripple of this.ripples) {
      ripple.tick(ms);
      if (ripple.faded) this.ripples.remove(ripple);
    }
  }

  draw(g: Graphics): void {
    g.background(INK.night);
    this.shapes.draw(g);
    this.ripples.draw(g);
  }

  private selectOnly(chosen: Bubble | undefined): void {
    for (const bubble of this.shapes) bubble.deselect();
    chosen?.select();
  }

  /** With nothing selected, either key begins at the newest bubble. */
  private moveSelection(by: number): void {
    const { bubbles } = this;
    const now = bubbles.findIndex((bubble) => bubble.selected);
    this.selectOnly(bubbles.at(now < 0 ? -1 : (now + by) % bubbles.length));
  }

  private popSelected(): void {
    for (const { location, radius } of this.shapes.removeSelected()) {
      if (this.animated) this.ripples.add(new Ripple(location, radius));
    }
    this.findOverlaps();
  }

  /** A bubble that comes or goes may affect any number of others, so every pair is looked at. */
  private findOverlaps(): void {
    for (const bubble of this.shapes) bubble.forgetOverlaps();
    for (const [a, b] of new PairIterator(this.bubbles)) a.noteOverlap(b);
  }
}
