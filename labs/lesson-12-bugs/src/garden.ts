import { distance, Timer, type Control, type Graphics, type Input } from '#framework';
import {
  BLOOM_HEIGHT,
  CANVAS,
  POTS,
  TAP,
  WILT_MS,
  type GardenGame,
  type Snapshot,
} from '../contract.ts';
import { drawGarden, drawPlant } from '../given/art.ts';
import { Can } from './can.ts';
import { Plant } from './plant.ts';

export class Garden implements GardenGame {
  readonly size = CANVAS;
  private readonly plants = POTS.map(() => new Plant());
  private readonly can = new Can();
  private readonly sun = new Timer(WILT_MS, () => this.plants.forEach((plant) => plant.wilt()));

  handle(input: Input): void {
    if (input.type !== 'pointerDown') return;
    if (distance(input, TAP) < 45) this.can.fill();
    const plant = this.plants[POTS.findIndex((pot) => Math.abs(input.x - pot.x) < 40)];
    if (plant && this.can.pour()) plant.grow();
  }

  tick(ms: number): void {
    if (!this.isInBloom) this.sun.tick(ms);
  }

  draw(g: Graphics): void {
    drawGarden(g, this.can.left(), this.isInBloom);
    POTS.forEach((pot, index) => drawPlant(g, pot, this.plants[index]?.height ?? 0));
  }

  controls(): Control[] {
    return [];
  }

  snapshot(): Snapshot {
    return { heights: this.plants.map((plant) => plant.height), water: this.can.left() };
  }

  private get isInBloom(): boolean {
    return this.plants.every((plant) => plant.height === BLOOM_HEIGHT);
  }
}
