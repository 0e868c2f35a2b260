import {
  Timer,
  type BaseIterator,
  type Control,
  type Graphics,
  type Input,
  type Position,
  type Random,
} from '#framework';
import { BULB_MS, CANVAS, type BulbGame, type Snapshot } from '../contract.ts';
import { drawBoard, isSame, isStop, randomTarget } from '../given/board.ts';
import { RowWalk } from './row-walk.ts';
import { SnakeWalk } from './snake-walk.ts';

export class BulbRun implements BulbGame {
  readonly size = CANVAS;
  private readonly timer = new Timer(BULB_MS, () => this.moveLight());
  private hits: number;
  private target: Position;
  private walk: BaseIterator<Position>;
  private light: Position;

  constructor(
    private readonly random: Random,
    hits: number,
  ) {
    this.hits = hits;
    this.target = randomTarget(random);
    this.walk = this.newWalk();
    this.light = this.walk.next();
  }

  handle(input: Input): void {
    if (!isStop(input)) return;
    if (isSame(this.light, this.target)) {
      this.hits += 1;
      this.target = randomTarget(this.random);
    }
    this.restart();
  }

  tick(ms: number): void {
    this.timer.tick(ms);
  }

  draw(g: Graphics): void {
    drawBoard(g, [...this.newWalk()], this.light, this.target);
  }

  controls(): Control[] {
    return [{ kind: 'label', id: 'hits', label: `Hits: ${this.hits}` }];
  }

  snapshot(): Snapshot {
    return { light: this.light, target: this.target, hits: this.hits };
  }

  private moveLight(): void {
    if (this.walk.hasNext()) this.light = this.walk.next();
    else this.restart();
  }

  private restart(): void {
    this.walk = this.newWalk();
    this.light = this.walk.next();
  }

  private newWalk(): BaseIterator<Position> {
    return this.hits % 2 === 0 ? new RowWalk() : new SnakeWalk();
  }
}
