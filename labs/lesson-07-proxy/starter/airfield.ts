import { Timer, type Control, type Graphics, type Input, type Random } from '#framework';
import {
  CANVAS,
  GAP_MS,
  LANE_HEIGHT,
  MIDDLE_Y,
  type PlaneGame,
  type Snapshot,
} from '../contract.ts';
import { drawSky } from '../given/art.ts';
import { Finger } from './finger.ts';
import { Keys } from './keys.ts';
import { Plane } from './plane.ts';

export class Airfield implements PlaneGame {
  readonly size = CANVAS;
  // Fields are made from the top down, so a proxy that these two use must come above them.
  private readonly keys = new Keys();
  private readonly finger = new Finger();
  private readonly gap = new Timer(GAP_MS, () => this.launch());
  // `| undefined` means that there may be no plane.
  private plane: Plane | undefined;
  private hoopY = MIDDLE_Y;
  private score = 0;

  constructor(private readonly random: Random) {
    this.launch();
  }

  handle(input: Input): void {
    this.keys.handle(input);
    this.finger.handle(input);
  }

  tick(ms: number): void {
    if (this.plane === undefined) return this.gap.tick(ms);
    this.plane.fly(ms);
    if (this.plane.hasArrived) this.retire(this.plane);
  }

  draw(g: Graphics): void {
    drawSky(g, this.hoopY, this.score);
    // `?.` makes the call only if there is a plane.
    this.plane?.draw(g);
  }

  controls(): Control[] {
    return [];
  }

  snapshot(): Snapshot {
    return { planeY: this.plane?.y, hoopY: this.hoopY, score: this.score };
  }

  private launch(): void {
    this.hoopY = MIDDLE_Y + this.random.pick([-2, -1, 1, 2]) * LANE_HEIGHT;
    this.plane = new Plane(0.2 + 0.04 * this.score);
    this.keys.plane = this.plane;
    this.finger.plane = this.plane;
  }

  private retire(plane: Plane): void {
    this.score = plane.y === this.hoopY ? this.score + 1 : 0;
    this.plane = undefined;
    this.keys.plane = undefined;
    this.finger.plane = undefined;
  }
}
