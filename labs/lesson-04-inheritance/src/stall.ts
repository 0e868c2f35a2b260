import {
  Timer,
  type Control,
  type Graphics,
  type Input,
  type Point,
  type Random,
  type Shape,
} from '#framework';
import { CANVAS, THROW_MS, TIN_MS, type Snapshot, type StallGame } from '../contract.ts';
import { drawStall } from '../given/art.ts';
import { Kite } from './kite.ts';
import { Plate } from './plate.ts';
import { Tin } from './tin.ts';

export class Stall implements StallGame {
  readonly size = CANVAS;
  private targets: Shape[] = [];
  private thrown = 0;
  private score = 0;
  private readonly throwing = new Timer(THROW_MS, () => this.throwNext());
  private readonly throwingTins = new Timer(TIN_MS, () => this.throwTin());

  constructor(private readonly random: Random) {}

  handle(input: Input): void {
    if (input.type !== 'pointerDown') return;
    const missed = this.targets.filter((target) => !target.contains(input));
    this.score += this.targets.length - missed.length;
    this.targets = missed;
  }

  tick(ms: number): void {
    this.throwing.tick(ms);
    this.throwingTins.tick(ms);
    const speed = 0.15 + 0.005 * this.score;
    for (const target of this.targets) target.moveBy(speed * ms, 0);
    this.targets = this.targets.filter(({ location }) => location.x < CANVAS.width + 60);
  }

  draw(g: Graphics): void {
    drawStall(g, this.score);
    for (const target of this.targets) target.draw(g);
  }

  controls(): Control[] {
    return [];
  }

  snapshot(): Snapshot {
    const targets = this.targets.map(({ location, colour }) => ({ location, colour }));
    return { targets, score: this.score };
  }

  private throwNext(): void {
    const place = this.startingPlace();
    this.targets.push(this.thrown % 2 === 0 ? new Plate(place) : new Kite(place));
    this.thrown += 1;
  }

  private throwTin(): void {
    this.targets.push(new Tin(this.startingPlace()));
  }

  private startingPlace(): Point {
    return { x: -30, y: this.random.between(100, 300) };
  }
}
