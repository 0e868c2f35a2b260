import { type Graphics, type Point } from '#framework';
import { drawPane } from '../given/art.ts';

export class Pane {
  private isLit = false;

  constructor(readonly location: Point) {}

  get bright(): boolean {
    return this.isLit;
  }

  covers({ x, y }: Point): boolean {
    return Math.abs(x - this.location.x) <= 24 && Math.abs(y - this.location.y) <= 24;
  }

  switchOn(): void {
    this.isLit = true;
  }

  switchOff(): void {
    this.isLit = false;
  }

  render(g: Graphics): void {
    drawPane(g, this.location, this.isLit);
  }
}
