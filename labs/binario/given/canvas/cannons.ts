import {
  ShapeContainer,
  Timer,
  type Drawable,
  type Graphics,
  type Services,
  type Size,
} from '#framework';
import { MARKS } from '../../contract.ts';
import type { Atlas } from './atlas.ts';
import { Cannon } from './cannon.ts';
import { Shot } from './shot.ts';

export type Pace = 'still' | 'slow' | 'salute';

/** The time between shots, a shot's time to the top of its arc, and how many there are. */
const PACES = {
  still: { everyMs: 1000, risingSeconds: 1, shots: 0 },
  slow: { everyMs: 1400, risingSeconds: 3.2, shots: Infinity },
  salute: { everyMs: 18, risingSeconds: 0.8, shots: 100 },
} as const satisfies Record<Pace, object>;

const INSET_PX = 20;

export interface CannonsSnapshot {
  readonly pace: Pace;
  /** Since this pace was set. */
  readonly fired: number;
  readonly flying: number;
}

/** The cannons in the two bottom corners of the window, and all that they have shot. */
export class Cannons implements Drawable {
  private readonly left: Cannon;
  private readonly right: Cannon;
  private readonly shots = new ShapeContainer<Shot>();
  private readonly shotTimer = new Timer(PACES.still.everyMs, () => this.fire());
  private pace: Pace = 'still';
  private fired = 0;

  constructor(
    private readonly services: Services,
    private readonly atlas: Atlas,
    private readonly windowSize: () => Size,
  ) {
    this.left = new Cannon(-Math.PI / 5, atlas);
    this.right = new Cannon((-4 * Math.PI) / 5, atlas);
  }

  setPace(pace: Pace): void {
    if (pace === this.pace) return;
    if (pace === 'still') this.shots.clear();
    for (const cannon of [this.left, this.right]) cannon.lower();
    this.pace = pace;
    this.fired = 0;
    this.shotTimer.intervalMs = PACES[pace].everyMs;
    this.shotTimer.restart();
  }

  tick(ms: number): void {
    this.left.moveTo({ x: INSET_PX, y: -INSET_PX });
    this.right.moveTo({ x: this.windowSize().width - INSET_PX, y: -INSET_PX });
    this.shotTimer.tick(ms);
    for (const thing of [this.left, this.right, ...this.shots]) thing.tick(ms);
    for (const shot of this.shots) if (shot.hasLanded) this.shots.remove(shot);
  }

  draw(g: Graphics): void {
    g.translate(0, this.windowSize().height);
    for (const thing of [this.shots, this.left, this.right]) thing.draw(g);
  }

  snapshot(): CannonsSnapshot {
    return { pace: this.pace, fired: this.fired, flying: this.shots.count };
  }

  private fire(): void {
    const { random, reducedMotion } = this.services;
    const { risingSeconds, shots } = PACES[this.pace];
    if (reducedMotion || this.fired >= shots) return;
    const [cannon, way] = this.fired++ % 2 === 0 ? [this.left, 1] : [this.right, -1];
    const { width, height } = this.windowSize();
    const rise = (2 * height * random.between(0.45, 0.95)) / risingSeconds;
    const velocity = { x: (way * width * random.between(0.1, 0.5)) / risingSeconds, y: -rise };
    const flight = {
      velocity,
      gravity: rise / risingSeconds,
      spin: random.between(-4, 4) / risingSeconds,
    };
    this.shots.add(
      new Shot(
        cannon.fire(velocity),
        random.between(7, 12),
        random.pick(MARKS),
        flight,
        this.atlas,
      ),
    );
  }
}
