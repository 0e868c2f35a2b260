import type { Drawable, Graphics } from '#framework';

export const FLOOR_HEIGHT = 36;

export interface Droppable {
  drop(): void;
}

export class Floor implements Droppable, Drawable {
  private swungMs = 0;
  private fallen = 0;
  private isLoose = false;

  constructor(readonly width: number) {}

  /** Its middle. */
  get x(): number {
    return 200 + 130 * Math.cos(this.swungMs / 500);
  }

  get bottom(): number {
    return 100 + this.fallen;
  }

  get isDropped(): boolean {
    return this.isLoose;
  }

  drop(): void {
    this.isLoose = true;
  }

  swing(ms: number): void {
    this.swungMs += ms;
  }

  fall(ms: number): void {
    this.fallen += 0.6 * ms;
  }

  draw(g: Graphics): void {
    g.stroke('#f4f1de');
    if (!this.isLoose) g.line(this.x, 14, this.x, this.bottom - FLOOR_HEIGHT);
    this.drawAt(g, this.bottom);
  }

  drawAt(g: Graphics, bottom: number): void {
    const left = this.x - this.width / 2;
    g.noStroke();
    g.fill('#e76f51');
    g.rect(left, bottom - FLOOR_HEIGHT, this.width, FLOOR_HEIGHT - 2, 3);
    g.fill('#ffe8a3');
    for (let x = 13; x < this.width - 20; x += 30) g.rect(left + x, bottom - 27, 14, 16);
  }
}
