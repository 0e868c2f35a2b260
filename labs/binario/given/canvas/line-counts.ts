import type { Drawable, Graphics, Position } from '#framework';
import type { Board, Breach, Mark } from '../../contract.ts';
import type { Atlas } from './atlas.ts';
import { CellIterator } from './cell-iterator.ts';
import { INK } from './look.ts';
import type { SpriteName } from './sprites.ts';
import type { Viewport } from './viewport.ts';

export const GUTTER_PX = 31;
const MIDDLE_PX = GUTTER_PX / 2;
const DIGIT_PX = 15;
const DISC_PX = 24;
/** Where the two numbers stand across the gutter. */
const LANES_PX: Record<Mark, number> = { X: 7, O: 21 };

/** What stands beside a line: a sprite for each mark, or one for the whole line. */
type Sign = readonly [SpriteName] | readonly [X: SpriteName, O: SpriteName];

/** Beside each line, how many X and O it still needs. They stay in view while the board scrolls. */
export class LineCounts implements Drawable {
  /** While a hint names this cell, the lines show their numbers instead. */
  named: Position | undefined;
  private rows: Sign[] = [];
  private columns: Sign[] = [];

  constructor(
    private readonly viewport: Viewport,
    private readonly atlas: Atlas,
  ) {}

  count(board: Board, breaches: readonly Breach[]): void {
    this.rows = signsOf('row', board, breaches);
    this.columns = signsOf('column', board, breaches);
  }

  draw(g: Graphics): void {
    const { origin, cellPx, area } = this.viewport;
    const left = Math.max(0, origin.x - GUTTER_PX);
    const top = Math.max(0, origin.y - GUTTER_PX);
    g.noStroke();
    g.fill(INK.page);
    if (left === 0) g.rect(0, 0, GUTTER_PX, area.height);
    if (top === 0) g.rect(0, 0, area.width, GUTTER_PX);

    const { named } = this;
    this.rows.forEach((sign, row) => {
      const y = origin.y + (row + 0.5) * cellPx;
      if (y <= top + GUTTER_PX) return;
      if (named) this.drawNumber(g, row, named.row, left + MIDDLE_PX, y);
      else sign.forEach((name, lane) => this.drawSprite(g, name, left + acrossPx(sign, lane), y));
    });
    this.columns.forEach((sign, column) => {
      const x = origin.x + (column + 0.5) * cellPx;
      if (x <= left + GUTTER_PX) return;
      if (named) this.drawNumber(g, column, named.column, x, top + MIDDLE_PX);
      else sign.forEach((name, lane) => this.drawSprite(g, name, x, top + acrossPx(sign, lane)));
    });
    if (named) return;
    // The corner says which number is which, for those who can't tell the colours apart.
    this.atlas.draw(g, 'X', left + LANES_PX.X, top + LANES_PX.X, DIGIT_PX);
    this.atlas.draw(g, 'O', left + LANES_PX.O, top + LANES_PX.O, DIGIT_PX);
  }

  private drawNumber(g: Graphics, index: number, namedIndex: number, x: number, y: number): void {
    // On a board of tiny cells, the named line's disc takes the place of its neighbours' numbers.
    const gapPx = Math.abs(index - namedIndex) * this.viewport.cellPx;
    if (index === namedIndex) {
      g.fill(INK.edge);
      g.stroke(INK.gold);
      g.strokeWeight(2);
      g.circle(x, y, DISC_PX);
      this.atlas.draw(g, `line-${index + 1}`, x, y, DIGIT_PX);
    } else if (gapPx > 0.75 * DISC_PX) this.drawSprite(g, `line-${index + 1}`, x, y);
  }

  private drawSprite(g: Graphics, name: SpriteName, x: number, y: number): void {
    this.atlas.draw(g, name, x, y, Math.min(DIGIT_PX, this.viewport.cellPx));
  }
}

/** A sign for each row, or each column. Only a full line that breaks no rule gets a tick. */
export function signsOf(
  direction: 'row' | 'column',
  board: Board,
  breaches: readonly Breach[],
): Sign[] {
  const lines: Record<Mark, number>[] = [];
  for (const placed of new CellIterator(board)) {
    const needs = (lines[placed[direction]] ??= { X: 0, O: 0 });
    needs.X += placed.cell === 'X' ? -0.5 : 0.5;
    needs.O += placed.cell === 'O' ? -0.5 : 0.5;
  }
  const broken = breaches
    .filter((breach) => breach.direction === direction)
    .flatMap(({ cells }) => cells.map((position) => position[direction]));
  return lines.map(({ X, O }, index) => {
    if (X === 0 && O === 0) return [broken.includes(index) ? 'broken' : 'done'];
    return [X < 0 ? 'broken' : `needs-X-${X}`, O < 0 ? 'broken' : `needs-O-${O}`];
  });
}

function acrossPx(sign: Sign, lane: number): number {
  if (sign.length === 1) return MIDDLE_PX;
  return lane === 0 ? LANES_PX.X : LANES_PX.O;
}
