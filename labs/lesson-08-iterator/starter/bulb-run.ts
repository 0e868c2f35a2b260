import {
  Timer,
  type Control,
  type Graphics,
  type Input,
  type Position,
  type Random,
} from '#framework';
import { BULB_MS, CANVAS, COLUMNS, ROWS, type BulbGame, type Snapshot } from '../contract.ts';
import { drawBoard, isSame, isStop, randomTarget } from '../given/board.ts';

export class BulbRun implements BulbGame {
  readonly size = CANVAS;
  private readonly timer = new Timer(BULB_MS, () => this.moveLight());
  private hits: number;
  private target: Position;
  private row = 0;
  private column = 0;

  constructor(
    private readonly random: Random,
    hits: number,
  ) {
    // A field's starting value is worked out before this line. Set one that needs `hits` below it.
    this.hits = hits;
    this.target = randomTarget(random);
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
    const wire: Position[] = [];
    for (let row = 0; row < ROWS; row++) {
      for (let column = 0; column < COLUMNS; column++) wire.push({ row, column });
    }
    drawBoard(g, wire, this.light, this.target);
  }

  controls(): Control[] {
    return [{ kind: 'label', id: 'hits', label: `Hits: ${this.hits}` }];
  }

  snapshot(): Snapshot {
    return { light: this.light, target: this.target, hits: this.hits };
  }

  private get light(): Position {
    return { row: this.row, column: this.column };
  }

  private moveLight(): void {
    this.column += 1;
    if (this.column === COLUMNS) {
      this.column = 0;
      this.row += 1;
    }
    if (this.row === ROWS) this.restart();
  }

  private restart(): void {
    this.row = 0;
    this.column = 0;
  }
}
