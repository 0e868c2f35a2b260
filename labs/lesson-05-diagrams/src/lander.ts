import type { Drawable, Graphics, Point } from '#framework';
import { drawLander } from '../given/art.ts';
import { Tank } from './tank.ts';

// In pixels and milliseconds.
const GRAVITY = 0.00006;
const THRUST = 0.00015;
const DRIFT = 0.05;
const GENTLE_SPEED = 0.07;

export class Lander implements Drawable {
  private readonly tank = new Tank();
  private speed = 0;
  private isFiring = false;

  constructor(private place: Point) {}

  get location(): Point {
    return this.place;
  }

  fuelLeft(): number {
    return this.tank.level();
  }

  isGentle(): boolean {
    return this.speed <= GENTLE_SPEED;
  }

  fly(ms: number, wantsThrust: boolean): void {
    this.isFiring = wantsThrust && this.tank.level() > 0;
    if (this.isFiring) {
      this.speed -= THRUST * ms;
      this.tank.burn(ms);
    }
    this.speed += GRAVITY * ms;
    this.place = { x: this.place.x + DRIFT * ms, y: this.place.y + this.speed * ms };
  }

  draw(g: Graphics): void {
    drawLander(g, this.place, this.isFiring);
  }
}
