// A made-up student's work.
import {
  isControl,
  Timer,
  type Control,
  type Graphics,
  type Input,
  type Services,
} from '#framework';
import type { Cell, DrMarioGame, Setup, Snapshot } from '../contract.ts';

class Sinker implements DrMarioGame {
  readonly size = { width: 200, height: 400 };
  private started = false;
  private row = 0;
  private readonly timer = new Timer(400, () => this.row++);

  constructor(private readonly setup: Setup) {}

  handle(input: Input): void {
    if (isControl(input, 'start')) this.started = true;
  }

  tick(ms: number): void {
    if (this.started) this.timer.tick(ms);
  }

  draw(g: Graphics): void {
    g.background('midnightblue');
    g.fill('white');
    if (!this.started) return g.text('Left and right move the pill', 25, 200);
    const { board, pill } = this.snapshot();
    for (const cell of [...board, ...pill]) {
      g.fill(cell.colour);
      g.circle(12 + cell.column * 25, 12 + cell.row * 25, 22);
    }
  }

  controls(): Control[] {
    return this.started ? [] : [{ kind: 'button', id: 'start', label: 'Go' }];
  }

  snapshot(): Snapshot {
    const [left, right] = this.setup.pills?.[0] ?? ['red', 'blue'];
    const half = (column: number, colour: Cell['colour']): Cell => ({
      row: this.row,
      column,
      kind: 'half',
      colour,
    });
    return this.started
      ? { phase: 'playing', board: this.setup.board ?? [], pill: [half(3, left), half(4, right)] }
      : { phase: 'welcome', board: [], pill: [] };
  }
}

export function createGame(_services: Services, setup: Setup = {}): DrMarioGame {
  return new Sinker(setup);
}
