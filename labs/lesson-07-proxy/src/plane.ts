import type { Graphics } from '#framework';
import { HOOP_X, LANE_HEIGHT, MIDDLE_Y } from '../contract.ts';
import { drawPlane } from '../given/art.ts';
import type { Steerable } from '../given/steerable.ts';

export class Plane implements Steerable {
  private x = 0;
  private lane = 0;

  constructor(private readonly speed: number) {}

  get y(): number {
    return MIDDLE_Y + this.lane * LANE_HEIGHT;
  }

  get hasArrived(): boolean {
    return this.x >= HOOP_X;
  }

  climb(): void {
    this.lane = Math.max(-2, this.lane - 1);
  }

  dive(): void {
    this.lane = Math.min(2, this.lane + 1);
  }

  fly(ms: number): void {
    this.x += this.speed * ms;
  }

  draw(g: Graphics): void {
    drawPlane(g, this.x, this.y);
  }
}
