// Finds where a game draws its board, from twins that differ only in the colours of three pieces.
import {
  boxAround,
  Difference,
  judgeFrames,
  oncePerSolution,
  PictureError,
  pointInWords,
  settle,
  type Box,
  type Frame,
  type Point,
  type Position,
} from '#rubric';
import { COLUMNS, ROWS } from '../contract.ts';
import { open, type Driver } from './driver.ts';

/** The three pieces lie at the corners of an L. Their colours only swap, so no legend changes. */
const [TOP, BOTTOM, LEFT, RIGHT] = [2, 13, 1, 6];
/** Halves come first, since they are drawn most like the pill, and viruses often bob about. */
const PROBES = [
  [
    '2 .R....Y. 3 .b....r. 13 .B...... 14 .y......',
    '2 .Y....B. 3 .b....r. 13 .R...... 14 .y......',
  ],
  ['2 .r....y. 13 .b......', '2 .y....b. 13 .r......'],
] as const;
/** How many times wider than high a cell may be, or higher than wide. */
const MAX_STRETCH = 2.5;

/** Where the cells are on the canvas. On a board that is drawn flipped, a step is negative. */
export class Grid {
  constructor(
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
  box(inset = 0): Box {
    const middle = { row: (ROWS - 1) / 2, column: (COLUMNS - 1) / 2 };
    return this.boxOf(middle, COLUMNS - 2 * inset, ROWS - 2 * inset);
  }

  /** The row and column of a point, with their fractions. */
  positionOf({ x, y }: Point): Position {
    return { row: (y - this.origin.y) / this.step.y, column: (x - this.origin.x) / this.step.x };
  }

  expectUpright(): void {
    const { x, y } = this.step;
    if (x > 0 && y > 0) return;
    throw new PictureError(
      'The board should be drawn upright',
      'row 0 at the top, and column 0 on the left',
      `row 0 at the ${y > 0 ? 'top' : 'bottom'}, and column 0 on the ${x > 0 ? 'left' : 'right'}`,
      {
        frame: this.frame,
        places: [this.boxOf({ row: 0, column: 0 })],
        caption: 'The outline is your row 0, column 0. It should be at the top left',
      },
    );
  }

  expectOnCanvas(): void {
    const { frame } = this;
    // The grid is measured, so its edge may seem to be a little way out.
    const { left, top, right, bottom } = this.box(0.35);
    const { width, height } = frame.size;
    if (left >= 0 && top >= 0 && right <= width && bottom <= height) return;
    const whole = this.box();
    const from = pointInWords({ x: whole.left, y: whole.top });
    throw new PictureError(
      'The whole board should lie on the canvas',
      `a board within ${width} x ${height} pixels`,
      `a board from ${from}\nto ${pointInWords({ x: whole.right, y: whole.bottom })}`,
      { frame, places: [whole], caption: 'The outline shows how far your board reaches' },
    );
  }
}

/**
 * `begin` gives a game that has just begun on a board, which is written as in picture.ts. Where two
 * play, the board may show twice.
 */
export function findGrids(begin: (board: string) => Driver, most: 1 | 2 = 1): [Grid, ...Grid[]] {
  const [halves, viruses] = PROBES;
  const probe = ([board, twin]: readonly [string, string]): [Grid, ...Grid[]] => {
    const games = [begin(board), begin(twin)] as const;
    settle(games);
    return judgeFrames(games, (frames) => gridsIn(new Difference(...frames), most));
  };
  try {
    return probe(halves);
  } catch (error) {
    if (error instanceof PictureError) return probe(viruses);
    throw error;
  }
}

/** The grid of the game that Start begins. Ask before making a test's own games. */
export const drawnGrid = oncePerSolution(() => findGrids((board) => open({ board }).begin())[0]);

/** The grid on which three points are the corners of the L, if there is one. */
function gridThrough(corner: Point, beside: Point, below: Point, frame: Frame): Grid | undefined {
  const x = (beside.x - (corner.x + below.x) / 2) / (RIGHT - LEFT);
  const y = (below.y - (corner.y + beside.y) / 2) / (BOTTOM - TOP);
  const isSquare =
    Math.abs(below.x - corner.x) < Math.abs(x) / 2 &&
    Math.abs(beside.y - corner.y) < Math.abs(y) / 2;
  if (!isSquare || Math.abs(Math.log(Math.abs(x / y))) > Math.log(MAX_STRETCH)) return undefined;
  return new Grid({ x: beside.x - RIGHT * x, y: below.y - BOTTOM * y }, { x, y }, frame);
}

function gridsIn(difference: Difference, most: number): [Grid, ...Grid[]] {
  const patches = difference.patches().slice(0, 3 * most);
  const centres = patches.map(({ centre }) => centre);
  const found = centres.flatMap((corner) =>
    centres.flatMap((beside) =>
      centres.flatMap((below) => {
        const grid = gridThrough(corner, beside, below, difference.frame);
        return grid ? [{ grid, points: [corner, beside, below] }] : [];
      }),
    ),
  );
  for (const { grid, points } of found) {
    const other = found.find((each) => !each.points.some((point) => points.includes(point)));
    if (other) return [grid, other.grid];
  }
  if (found[0]) return [found[0].grid];
  throw new PictureError(
    'The pieces of setup.board should be drawn in their colours, on a grid of rows and columns',
    `three pieces in an L:\nrow ${TOP}, column ${LEFT}\nrow ${TOP}, column ${RIGHT}\nrow ${BOTTOM}, column ${LEFT}`,
    centres.length === 0
      ? 'no pixel changes when their colours do'
      : `their colours show around\n${centres.map(pointInWords).join('\n')}`,
    {
      frame: difference.frame,
      places: patches.map(({ box }) => box),
      caption:
        centres.length === 0
          ? 'This frame should show three viruses in an L, each in its own colour'
          : 'The outlines show what depends on the three pieces. They should make an L',
    },
  );
}
