import { distance, type Point } from '#framework';
import { CANVAS } from '../contract.ts';
import { Subject } from '../given/observer.ts';

const GROUND_Y = 350;
const GRAVITY = 0.0008;

export class Ball extends Subject {
  private place: Point = { x: 200, y: GROUND_Y };
  private speedX = 0;
  private speedY = 0;
  private isInAir = false;

  get location(): Point {
    return this.place;
  }

  kickAt(point: Point): void {
    if (distance(point, this.place) > 45) return;
    this.speedX = (this.place.x - point.x) / 120;
    this.speedY = -0.5;
    this.isInAir = true;
    this.notify('kick');
  }

  move(ms: number): void {
    if (!this.isInAir) return;
    const { x, y } = this.place;
    if (x < 30) this.speedX = Math.abs(this.speedX);
    if (x > CANVAS.width - 30) this.speedX = -Math.abs(this.speedX);
    this.speedY += GRAVITY * ms;
    this.place = { x: x + this.speedX * ms, y: Math.min(GROUND_Y, y + this.speedY * ms) };
    if (this.place.y < GROUND_Y) return;
    this.isInAir = false;
    this.notify('drop');
  }
}
