import type { Drawable, Graphics } from '#framework';
import type { Board, Mark } from '../../contract.ts';
import type { Atlas } from './atlas.ts';
import { CellIterator } from './cell-iterator.ts';
import { INK } from './look.ts';
import type { SpriteName } from './sprites.ts';
import type { Viewport } from './viewport.ts';

export const GUTTER_PX = 31;
const DIGIT_PX = 15;
/** Where the two numbers stand across the gutter. */
const LANES_PX: Record<Mark, number> = { X: 7, O: 21 };

type Needs = Record<Mark, number>;

/** Beside each line, how many X and O it still needs. They stay in view while the board scrolls. */
export class LineCounts implements Drawable {
  private rows: Needs[] = [];
  private columns: Needs[] = [];

  constructor(
    private readonly viewport: Viewport,
    private readonly atlas: Atlas,
  ) {}

  count(board: Board): void {
    this.rows = [];
    this.columns = [];
    for (const { row, column, cell } of new CellIterator(board)) {
      for (const needs of [
        (this.rows[row] ??= { X: 0, O: 0 }),
        (this.columns[column] ??= { X: 0, O: 0 }),
      ]) {
        needs.X += cell === 'X' ? -0.5 : 0.5;
        needs.O += cell === 'O' ? -0.5 : 0.5;
      }
    }
  }

  draw(g: Graphics): void {
    const { origin, cellPx, area } = this.viewport;
    const left = Math.max(0, origin.x - GUTTER_PX);
    const top = Math.max(0, origin.y - GUTTER_PX);
    const side = Math.min(DIGIT_PX, cellPx);
    g.noStroke();
    g.fill(INK.page);
    if (left === 0) g.rect(0, 0, GUTTER_PX, area.height);
    if (top === 0) g.rect(0, 0, area.width, GUTTER_PX);

    this.rows.forEach((needs, row) => {
      const y = origin.y + (row + 0.5) * cellPx;
      if (y > top + GUTTER_PX) {
        spritesFor(needs, (name, across) => this.atlas.draw(g, name, left + across, y, side));
      }
    });
    this.columns.forEach((needs, column) => {
      const x = origin.x + (column + 0.5) * cellPx;
      if (x > left + GUTTER_PX) {
        spritesFor(needs, (name, across) => this.atlas.draw(g, name, x, top + across, side));
      }
    });
    // The corner says which number is which, for those who can't tell the colours apart.
    this.atlas.draw(g, 'X', left + LANES_PX.X, top + LANES_PX.X, DIGIT_PX);
    this.atlas.draw(g, 'O', left + LANES_PX.O, top + LANES_PX.O, DIGIT_PX);
  }
}

function spritesFor({ X, O }: Needs, draw: (name: SpriteName, acrossPx: number) => void): void {
  if (X === 0 && O === 0) return draw('done', GUTTER_PX / 2);
  draw(X < 0 ? 'too-many' : `needs-X-${X}`, LANES_PX.X);
  draw(O < 0 ? 'too-many' : `needs-O-${O}`, LANES_PX.O);
}
