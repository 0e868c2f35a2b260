import { Circle, type Point, type Random } from '#framework';
import { CANVAS, RADIUS } from '../contract.ts';

export class Firefly extends Circle {
  private timesCaught = 0;

  constructor(
    private readonly random: Random,
    start?: Point,
  ) {
    super(start ?? somewhere(random), RADIUS, '#ffd166');
  }

  get catches(): number {
    return this.timesCaught;
  }

  catch(): void {
    this.timesCaught++;
    this.hop();
  }

  hop(): void {
    this.moveTo(somewhere(this.random));
  }
}

function somewhere(random: Random): Point {
  return {
    x: random.between(RADIUS, CANVAS.width - RADIUS),
    y: random.between(RADIUS, CANVAS.height - RADIUS),
  };
}
