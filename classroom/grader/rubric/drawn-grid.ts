import type { Point, Position } from '#framework';
import type { Frame } from '../canvas/frame.ts';
import { encloses, type Box } from '../canvas/mark.ts';
import { boxAround, type Difference } from './difference.ts';
import { PictureError, pointInWords } from './picture-error.ts';

/** A board's size, and three cells in an L: one at `corner`, one beside it and one below it. */
export interface GridLayout {
  readonly rows: number;
  readonly columns: number;
  readonly corner: Position;
  readonly beside: number;
  readonly below: number;
}

/** How many times wider than high a cell may be, or higher than wide. */
const MAX_STRETCH = 2.5;
/** A grid is measured, so its edge may seem to be this many cells out. */
const SLACK = 0.35;

/** Where a board's cells are on the canvas. On one that is drawn flipped, a step is negative. */
export class DrawnGrid {
  constructor(
    readonly layout: GridLayout,
    /** The centre of row 0, column 0. */
    private readonly origin: Point,
    /** From one column to the next, and from one row to the next. */
    readonly step: Point,
    /** The frame in which it was found. */
    readonly frame: Frame,
  ) {}

  get cellArea(): number {
    return Math.abs(this.step.x * this.step.y);
  }

  centreOf({ row, column }: Position): Point {
    return { x: this.origin.x + column * this.step.x, y: this.origin.y + row * this.step.y };
  }

  /** The cell, or a box of so many cells around its centre. */
  boxOf(cell: Position, columns = 1, rows = columns): Box {
    const { x, y } = this.step;
    return boxAround(this.centreOf(cell), columns * Math.abs(x), rows * Math.abs(y));
  }

  /** The whole board, less so many cells at each edge. */
  box(inset = SLACK): Box {
    const { rows, columns } = this.layout;
    const middle = { row: (rows - 1) / 2, column: (columns - 1) / 2 };
    return this.boxOf(middle, columns - 2 * inset, rows - 2 * inset);
  }

  /** The row and column of a point, with their fractions. */
  positionOf({ x, y }: Point): Position {
    return { row: (y - this.origin.y) / this.step.y, column: (x - this.origin.x) / this.step.x };
  }

  isOnCanvas(box: Box): boolean {
    const { width, height } = this.frame.size;
    return encloses({ left: 0, top: 0, right: width, bottom: height }, box);
  }

  /** A failure that outlines a cell, which should show `what`. */
  errorAt(
    frame: Frame,
    cell: Position,
    message: string,
    what: string,
    actual: string,
  ): PictureError {
    const where = `row ${cell.row}, column ${cell.column}`;
    const expected = `${what} in ${where},\nwhich is around ${pointInWords(this.centreOf(cell))}`;
    const caption = `The outline is ${where}, which should show ${what}`;
    const places = [this.boxOf(cell)];
    return new PictureError(message, expected, actual, { frame, places, caption });
  }

  /** None, if it is upright and lies wholly on the canvas. */
  faults(): PictureError[] {
    const { frame, step } = this;
    const corner = `the ${step.y > 0 ? 'top' : 'bottom'} ${step.x > 0 ? 'left' : 'right'}`;
    const flipped = new PictureError(
      'The board should be drawn upright',
      'row 0, column 0 at the top left',
      `row 0, column 0 at ${corner}`,
      { frame, places: [this.boxOf({ row: 0, column: 0 })], caption: 'The outline is that cell' },
    ).ofKind(['flipped']);
    const whole = this.box(0);
    const from = pointInWords({ x: whole.left, y: whole.top });
    const cutOff = new PictureError(
      'The whole board should lie on the canvas',
      `a board within ${frame.size.width} x ${frame.size.height} pixels`,
      `a board from ${from}\nto ${pointInWords({ x: whole.right, y: whole.bottom })}`,
      { frame, places: [whole], caption: 'The outline shows how far your board reaches' },
    ).ofKind(['cut off']);
    const isUpright = step.x > 0 && step.y > 0;
    return [isUpright ? [] : flipped, this.isOnCanvas(this.box()) ? [] : cutOff].flat();
  }
}

/** Finds a board from twins that differ only in the L. Where two play, it may show twice. */
export function gridsIn(
  difference: Difference,
  layout: GridLayout,
  most: 1 | 2 = 1,
): [DrawnGrid, ...DrawnGrid[]] {
  const { frame } = difference;
  const patches = difference.patches().slice(0, 3 * most);
  const centres = patches.map(({ centre }) => centre);
  const found = centres
    .flatMap((a) => centres.flatMap((b) => centres.map((c) => [a, b, c] as const)))
    .flatMap((points) => {
      const grid = gridThrough(points, layout, frame);
      return grid ? [{ grid, points }] : [];
    });
  for (const { grid, points } of found) {
    const other = found.find((each) => !each.points.some((point) => points.includes(point)));
    if (other) return [grid, other.grid];
  }
  if (found[0]) return [found[0].grid];

  const { corner, beside, below } = layout;
  const cells = [corner, { ...corner, column: beside }, { ...corner, row: below }];
  const seen = centres.map(pointInWords).join('\n');
  const caption = 'Three pieces should show in an L. Whatever depends on them is outlined';
  throw new PictureError(
    "The board's pieces should be drawn in their colours, on a grid of rows and columns",
    `three pieces in an L:${cells.map(({ row, column }) => `\nrow ${row}, column ${column}`).join('')}`,
    seen ? `their colours show around\n${seen}` : 'no pixel changes when their colours do',
    { frame, places: patches.map(({ box }) => box), caption },
  );
}

/** The grid on which three points are the cells of the L, if there is one. */
function gridThrough(
  [corner, beside, below]: readonly [Point, Point, Point],
  layout: GridLayout,
  frame: Frame,
): DrawnGrid | undefined {
  const x = (beside.x - (corner.x + below.x) / 2) / (layout.beside - layout.corner.column);
  const y = (below.y - (corner.y + beside.y) / 2) / (layout.below - layout.corner.row);
  const isSquare =
    Math.abs(below.x - corner.x) < Math.abs(x) / 2 &&
    Math.abs(beside.y - corner.y) < Math.abs(y) / 2;
  if (!isSquare || Math.abs(Math.log(Math.abs(x / y))) > Math.log(MAX_STRETCH)) return undefined;
  const origin = { x: beside.x - layout.beside * x, y: below.y - layout.below * y };
  return new DrawnGrid(layout, origin, { x, y }, frame);
}
