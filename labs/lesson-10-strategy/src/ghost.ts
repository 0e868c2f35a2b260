import { Timer, type Graphics, type Point } from '#framework';
import { SCARE_MS } from '../contract.ts';
import { drawGhost } from '../given/art.ts';
import { towards } from '../given/places.ts';
import type { Tactic } from '../given/tactic.ts';

const SPEED = 0.06;

export class Ghost {
  private tactic: Tactic;
  private readonly recovery = Timer.once(SCARE_MS, () => (this.tactic = this.usual));

  constructor(
    private place: Point,
    private readonly usual: Tactic,
  ) {
    this.tactic = usual;
  }

  get location(): Point {
    return this.place;
  }

  get colour(): string {
    return this.tactic.colour;
  }

  /** Makes it use another tactic for a while. */
  scare(tactic: Tactic): void {
    this.tactic = tactic;
    this.recovery.restart();
  }

  move(ms: number, player: Point, candle: Point): void {
    this.recovery.tick(ms);
    const aim = this.tactic.aim({ ghost: this.place, player, candle });
    this.place = towards(this.place, aim, SPEED * ms);
  }

  draw(g: Graphics): void {
    drawGhost(g, this.place, this.colour);
  }
}
