// Checks a picture against its snapshot. Twins play alike with pieces of other colours, so their
// frames must differ in the cells where their snapshots do, and in no other.
import {
  Difference,
  judgeFrames,
  PictureError,
  pointInWords,
  settle,
  type Position,
  type Rgb,
} from '#rubric';
import { COLOURS, COLUMNS, ROWS, type Cell, type PieceColour, type Snapshot } from '../contract.ts';
import type { Driver } from './driver.ts';
import type { Grid } from './grid.ts';

/** The pieces that one grid shows. */
export type Pieces = Pick<Snapshot, 'board' | 'pill'>;

/** How far a piece may be from the middle of its cell, in cells. */
export const OFF_CENTRE = 0.38;
/** How far a gliding pill may be from its row. */
const GLIDE = 1.25;
/** The least share of its cell that a piece fills. A small letter does. */
const LEAST_SHARE = 0.015;
/** Anything this strong, beside the strongest piece, is a piece and not a glow or a spark. */
const STRAY = 0.4;
/** The share of a piece's pixels that decides its colour. */
const MOSTLY = 0.75;
/** The hues, in degrees, that nobody would take for another of the three colours. */
const HUES = { red: [-25, 15], yellow: [38, 70], blue: [185, 255] } as const;

const CELLS: readonly Position[] = Array.from({ length: ROWS * COLUMNS }, (_, index) => ({
  row: Math.floor(index / COLUMNS),
  column: index % COLUMNS,
}));

/**
 * Lets the pictures settle, and checks each piece of the first game that a twin has in another
 * colour. A twin may change one half of the falling pill, so it takes two to check both.
 */
export function expectDrawn(grid: Grid, games: readonly Driver[], message: string): void {
  settle(games);
  expectDrawnNow(grid, games, message);
}

/** With no wait. It returns by how many rows the falling pill is drawn from its place. */
export function expectDrawnNow(
  grid: Grid,
  games: readonly Driver[],
  message: string,
  glide = GLIDE,
): number {
  return withSights(grid, games, message, (sights) => {
    for (const sight of sights) sight.expectBoard();
    const slips = sights.flatMap((sight) => sight.expectPill(glide));
    const [first, second] = slips;
    if (first && second && Math.abs(first.rows - second.rows) > 2 * OFF_CENTRE) {
      const worse = Math.abs(first.rows) > Math.abs(second.rows) ? first : second;
      throw worse.error();
    }
    for (const sight of sights) sight.expectNoStrays();
    return first?.rows ?? 0;
  });
}

/** Hands `judge` the first game's picture as each of its twins reveals it. */
export function withSights<Verdict>(
  grid: Grid,
  games: readonly Driver[],
  message: string,
  judge: (sights: Sight[]) => Verdict,
): Verdict {
  return judgeFrames(games, (frames) => {
    const [own, ...twins] = games.flatMap((game, index) => {
      const frame = frames[index];
      return frame ? [{ frame, pieces: game.snapshot() }] : [];
    });
    if (!own) throw new Error('There is no game to look at.');
    return judge(
      twins.map(
        ({ frame, pieces }) =>
          new Sight(grid, new Difference(own.frame, frame), own.pieces, pieces, message),
      ),
    );
  });
}

/** One game's pieces, as far as its difference from one twin reveals them. */
export class Sight {
  private readonly changed: readonly Cell[];
  private readonly halves: readonly Cell[];

  constructor(
    private readonly grid: Grid,
    private readonly difference: Difference,
    private readonly own: Pieces,
    private readonly twin: Pieces,
    private readonly message: string,
  ) {
    this.changed = onlyIn(own.board, twin.board);
    this.halves = onlyIn(own.pill, twin.pill);
  }

  /** Something is drawn for each piece. This much holds even for twins with different seeds. */
  expectPresent(): void {
    for (const cell of this.changed) this.centreOf(cell, 1, 1);
    for (const half of this.halves) this.centreOf(half, 1, 1 + 2 * GLIDE);
  }

  /** Each piece on the board is in the middle of its cell, in its own colour. */
  expectBoard(): void {
    const others = [...this.changed, ...onlyIn(this.twin.board, this.own.board)];
    for (const cell of this.changed) {
      this.centreOf(cell, 1, 1);
      this.expectColour(cell, this.twin.board, 1);
      const isAlone = others.every((other) => gapBetween(cell, other) !== 1);
      if (!isAlone || this.isNearPill(cell)) continue;
      const seen = this.centreOf(cell, 2, 2);
      if (gapBetween(cell, seen) > OFF_CENTRE) throw this.misplaced(cell, seen);
    }
  }

  /** Each half of the falling pill is in its column, near its row, in its own colour. */
  expectPill(glide = GLIDE): { rows: number; error: () => PictureError }[] {
    return this.halves.map((half) => {
      const seen = this.centreOf(half, this.halves.length > 1 ? 1 : 2, 1 + 2 * GLIDE);
      const rows = seen.row - half.row;
      const error = (): PictureError => this.misplaced(half, seen);
      if (Math.abs(seen.column - half.column) > OFF_CENTRE || Math.abs(rows) > glide) throw error();
      this.expectColour(half, this.twin.pill, 1 + 2 * GLIDE);
      return { rows, error };
    });
  }

  /** No piece shows in a cell for which the twins' snapshots agree. */
  expectNoStrays(): void {
    const { grid, difference, own, twin } = this;
    const pieces = [...this.changed, ...onlyIn(twin.board, own.board), ...this.halves];
    const weights = pieces.map((cell) => difference.within(grid.boxOf(cell)).weight);
    const most = Math.max(LEAST_SHARE * grid.cellArea, STRAY * Math.max(...weights));
    const core = 0.6;
    for (const cell of CELLS) {
      if (difference.within(grid.boxOf(cell, core)).weight / core ** 2 <= most) continue;
      if (pieceAt(cell, pieces) || this.isNearPill(cell)) continue;
      const there = pieceAt(cell, [...own.board, ...own.pill]);
      throw this.error(
        cell,
        there ? nameOf(there) : 'nothing',
        there ? 'it has the colour of another piece' : 'a piece is drawn there',
      );
    }
  }

  /** Neither twin's pill shows. A cover of just the bottle's size may leave a sliver around it. */
  expectNoPill(): void {
    const { grid, difference, own, twin } = this;
    const halves = [...own.pill, ...twin.pill];
    const near = CELLS.filter((cell) => halves.some(({ row }) => Math.abs(row - cell.row) <= 1));
    for (const cell of near.filter((each) => !pieceAt(each, [...own.board, ...twin.board]))) {
      if (difference.within(grid.boxOf(cell, 0.8)).area < LEAST_SHARE * grid.cellArea) continue;
      const isTwins = twin.pill.some(({ column }) => column === cell.column);
      const frame = isTwins ? difference.twin : difference.frame;
      throw this.error(cell, 'no pill', 'the pill can be seen there', frame);
    }
  }

  /** A pill may glide or leave a short trail, and have a ghost anywhere under it. */
  private isNearPill({ row, column }: Position): boolean {
    return [...this.halves, ...onlyIn(this.twin.pill, this.own.pill)].some(
      (half) =>
        row >= half.row - 2 && Math.abs(column - half.column) <= (row <= half.row + 2 ? 1 : 0),
    );
  }

  /** Where a piece is drawn, within a box of so many cells around its own. */
  private centreOf(cell: Cell, columns: number, rows: number): Position {
    const { grid, difference } = this;
    const { area, centre } = difference.within(grid.boxOf(cell, columns, rows));
    if (area >= LEAST_SHARE * grid.cellArea) return grid.positionOf(centre);
    const other = pieceAt(cell, [...this.twin.board, ...this.twin.pill]);
    const actual = `the cell looks just as it does with ${other ? nameOf(other) : 'nothing'} in it`;
    throw this.error(cell, nameOf(cell), actual);
  }

  /** Letters, emoji and odd hues tell nothing, so this objects only to a plain wrong colour. */
  private expectColour(cell: Cell, twins: readonly Cell[], rows: number): void {
    if (!pieceAt(cell, twins)) return;
    const pairs = this.difference.colours(this.grid.boxOf(cell, 0.8, rows - 0.2));
    const all = pairs.reduce((sum, { count }) => sum + count, 0);
    const wrong = { red: 0, yellow: 0, blue: 0 };
    let right = 0;
    for (const { own, twins: other, count } of pairs.toSorted((a, b) => b.count - a.count)) {
      const colour = colourOf(own);
      if (colour && colour !== cell.colour && (colourOf(other) ?? colour) !== colour) {
        wrong[colour] += count;
        if (wrong[colour] > MOSTLY * all) throw this.error(cell, nameOf(cell), `it is ${colour}`);
      } else if ((right += count) >= (1 - MOSTLY) * all) return;
    }
  }

  private misplaced(cell: Cell, seen: Position): PictureError {
    const actual = `it is drawn around ${pointInWords(this.grid.centreOf(seen))}`;
    return this.error(cell, nameOf(cell), actual);
  }

  private error(
    cell: Position,
    what: string,
    actual: string,
    frame = this.difference.frame,
  ): PictureError {
    const where = `row ${cell.row}, column ${cell.column}`;
    return new PictureError(
      this.message,
      `${what} in ${where},\nwhich is around ${pointInWords(this.grid.centreOf(cell))}`,
      actual,
      {
        frame,
        places: [this.grid.boxOf(cell)],
        caption: `The outline is ${where}, which should show ${what}`,
      },
    );
  }
}

function pieceAt(place: Position, cells: readonly Cell[]): Cell | undefined {
  return cells.find((cell) => gapBetween(cell, place) === 0);
}

function onlyIn(cells: readonly Cell[], others: readonly Cell[]): Cell[] {
  return cells.filter((cell) => {
    const other = pieceAt(cell, others);
    return other?.colour !== cell.colour || other.kind !== cell.kind;
  });
}

function gapBetween(a: Position, b: Position): number {
  return Math.max(Math.abs(a.row - b.row), Math.abs(a.column - b.column));
}

function nameOf({ colour, kind }: Cell): string {
  return `a ${colour} ${kind}`;
}

function colourOf([red, green, blue]: Rgb): PieceColour | undefined {
  if (Math.max(red, green, blue) - Math.min(red, green, blue) < 60) return undefined;
  const hue = (180 / Math.PI) * Math.atan2(Math.sqrt(3) * (green - blue), 2 * red - green - blue);
  return COLOURS.find((colour) => {
    const [least, most] = HUES[colour];
    return (hue - least + 720) % 360 <= most - least;
  });
}
