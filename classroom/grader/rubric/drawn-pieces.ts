import type { Position } from '#framework';
import type { Frame } from '../canvas/frame.ts';
import { Difference, type Rgb } from './difference.ts';
import type { DrawnGrid } from './drawn-grid.ts';
import { pointInWords, type PictureError } from './picture-error.ts';

export interface Piece extends Position {
  readonly kind: string;
  readonly colour: string;
}

/** What one grid should show. Falling pieces move as one, and may glide between rows. */
export interface Pieces {
  readonly board: readonly Piece[];
  readonly falling: readonly Piece[];
}

/** Another game, and the first game's pieces that it has in another colour, or not at all. */
interface Twin extends Pieces {
  readonly difference: Difference;
  readonly changed: Pieces;
}

/** How far a piece may be from the middle of its cell, in cells. */
const OFF_CENTRE = 0.38;
/** How far a gliding piece may be from its row. */
const GLIDE = 1.25;
/** The least share of its cell that a piece fills. A small letter does. */
const LEAST_SHARE = 0.015;
/** Anything this strong, beside the strongest piece, is a piece and not a glow or a spark. */
const STRAY = 0.4;
/** The share of a piece's pixels that decides its colour. */
const MOSTLY = 0.75;
/** The hues, in degrees, that nobody would take for another of the three colours. */
const HUES = { red: [-25, 15], yellow: [38, 70], blue: [185, 255] } as const;

/**
 * Reads the first game's pieces in its frame. Its twins play alike with other pieces, so their
 * frames must differ in the cells where their pieces do, and in no other.
 */
export class DrawnPieces {
  private readonly own: Pieces;
  private readonly twins: readonly Twin[];

  constructor(
    private readonly grid: DrawnGrid,
    [frame, ...frames]: readonly Frame[],
    [own, ...others]: readonly Pieces[],
    private readonly message: string,
  ) {
    if (!frame || !own) throw new Error('There is no game to look at.');
    this.own = own;
    this.twins = others.map((twin, index) => ({
      ...twin,
      difference: new Difference(frame, frames[index] ?? frame),
      changed: { board: onlyIn(own.board, twin.board), falling: onlyIn(own.falling, twin.falling) },
    }));
  }

  /** The pieces for which nothing is drawn. This much holds even for twins with different seeds. */
  missing(): PictureError[] {
    const faults = this.twins.flatMap((twin) => [
      ...twin.changed.board.flatMap((piece) => this.absent(twin, piece, 1, 1)),
      ...twin.changed.falling.flatMap((piece) => this.absent(twin, piece, 1, 1 + 2 * GLIDE)),
    ]);
    return withSharedKinds(faults);
  }

  /** The pieces that are not in the middle of their cells in their own colours, and any strays. */
  misdrawn({ mayGlide = true } = {}): PictureError[] {
    const faults = [
      ...this.twins.flatMap((twin) => this.boardFaults(twin)),
      ...this.fallingFaults(mayGlide ? GLIDE : OFF_CENTRE),
    ];
    // Beside a piece that is not in its cell, a stray may be that piece.
    const kinds = faults.every(isOfColour) ? ['stray'] : [];
    return [...withSharedKinds(faults), ...this.twins.flatMap((twin) => this.strays(twin, kinds))];
  }

  /** Where a falling piece of any twin shows. A cover of the board's size may leave a sliver. */
  unhidden(): PictureError[] {
    const { grid, own } = this;
    return this.twins.flatMap(({ difference, board, falling }) => {
      const rows = [...own.falling, ...falling].map(({ row }) => row);
      return this.cells()
        .filter((cell) => rows.some((row) => Math.abs(row - cell.row) <= 1))
        .filter((cell) => !pieceAt(cell, [...own.board, ...board]))
        .filter((cell) => difference.within(grid.boxOf(cell, 0.8)).area >= this.leastArea)
        .map((cell) => {
          const isTwins = falling.some(({ column }) => column === cell.column);
          const frame = isTwins ? difference.twin : difference.frame;
          const actual = 'a piece can be seen there';
          return grid.errorAt(frame, cell, this.message, 'nothing', actual).ofKind(['unhidden']);
        });
    });
  }

  private get leastArea(): number {
    return LEAST_SHARE * this.grid.cellArea;
  }

  private cells(): Position[] {
    const { rows, columns } = this.grid.layout;
    return Array.from({ length: rows * columns }, (_, index) => ({
      row: Math.floor(index / columns),
      column: index % columns,
    }));
  }

  private boardFaults(twin: Twin): PictureError[] {
    const others = [...twin.changed.board, ...onlyIn(twin.board, this.own.board)];
    return twin.changed.board.flatMap((piece) => {
      const absent = this.absent(twin, piece, 1, 1);
      if (absent.length > 0) return absent;
      const isAlone = others.every((other) => gapBetween(piece, other) !== 1);
      const seen =
        isAlone && !this.isNearFalling(twin, piece) ? this.seen(twin, piece, 2, 2) : piece;
      if (gapBetween(piece, seen) > OFF_CENTRE) return this.misplaced(twin, piece, seen);
      return this.miscoloured(twin, piece, 'board');
    });
  }

  private fallingFaults(glide: number): PictureError[] {
    let slipOfFirst: number | undefined;
    return this.twins.flatMap((twin) =>
      twin.changed.falling.flatMap((piece, _, { length }) => {
        const around = [length > 1 ? 1 : 2, 1 + 2 * GLIDE] as const;
        const absent = this.absent(twin, piece, ...around);
        if (absent.length > 0) return absent;
        const seen = this.seen(twin, piece, ...around);
        const slip = seen.row - piece.row;
        // Two pieces that change at once may share a box, so only one by itself gives its own row.
        const isApart = length === 1 && Math.abs(slip - (slipOfFirst ??= slip)) > 2 * OFF_CENTRE;
        const isOff = Math.abs(seen.column - piece.column) > OFF_CENTRE || Math.abs(slip) > glide;
        if (isApart || isOff) return this.misplaced(twin, piece, seen);
        return this.miscoloured(twin, piece, 'falling');
      }),
    );
  }

  /** The pieces that show in cells for which the twins agree. */
  private strays(twin: Twin, kinds: readonly string[]): PictureError[] {
    const { grid, own } = this;
    const { difference, changed } = twin;
    const pieces = [...changed.board, ...onlyIn(twin.board, own.board), ...changed.falling];
    const weights = pieces.map((piece) => difference.within(grid.boxOf(piece)).weight);
    const most = Math.max(this.leastArea, STRAY * Math.max(...weights));
    const core = 0.6;
    const sorts = (['board', 'falling'] as const).filter((sort) => changed[sort].length > 0);
    return this.cells()
      .filter((cell) => difference.within(grid.boxOf(cell, core)).weight / core ** 2 > most)
      .filter((cell) => !pieceAt(cell, pieces) && !this.isNearFalling(twin, cell))
      .map((cell) => {
        const there = pieceAt(cell, [...own.board, ...own.falling]);
        const actual = there ? 'it has the colour of another piece' : 'a piece is drawn there';
        return grid
          .errorAt(difference.frame, cell, this.message, nameOf(there), actual)
          .ofKind(kinds, sorts);
      });
  }

  /** A falling piece may glide or leave a short trail, and have a ghost anywhere under it. */
  private isNearFalling({ changed, falling }: Twin, { row, column }: Position): boolean {
    return [...changed.falling, ...onlyIn(falling, this.own.falling)].some(
      (piece) =>
        row >= piece.row - 2 && Math.abs(column - piece.column) <= (row <= piece.row + 2 ? 1 : 0),
    );
  }

  /** Where a piece is drawn, within a box of so many cells around its own. */
  private seen({ difference }: Twin, piece: Piece, columns: number, rows: number): Position {
    return this.grid.positionOf(difference.within(this.grid.boxOf(piece, columns, rows)).centre);
  }

  private absent(twin: Twin, piece: Piece, columns: number, rows: number): PictureError[] {
    const { area } = twin.difference.within(this.grid.boxOf(piece, columns, rows));
    if (area >= this.leastArea) return [];
    const other = nameOf(pieceAt(piece, [...twin.board, ...twin.falling]));
    return [this.error(twin, piece, `the cell looks just as it does with ${other} in it`)];
  }

  /** Letters, emoji and odd hues tell nothing, so this objects only to a plain wrong colour. */
  private miscoloured(twin: Twin, piece: Piece, sort: keyof Pieces): PictureError[] {
    if (!pieceAt(piece, twin[sort]) || !(piece.colour in HUES)) return [];
    const rows = sort === 'falling' ? 0.8 + 2 * GLIDE : 0.8;
    const pairs = twin.difference.colours(this.grid.boxOf(piece, 0.8, rows));
    const wrong = new Map<string, number>();
    for (const { own, twins, count } of pairs) {
      const colour = colourOf(own);
      if (!colour || colour === piece.colour || (colourOf(twins) ?? colour) === colour) continue;
      wrong.set(colour, (wrong.get(colour) ?? 0) + count);
    }
    const all = pairs.reduce((sum, { count }) => sum + count, 0);
    const [colour] = [...wrong].find(([, count]) => count > MOSTLY * all) ?? [];
    return colour ? [this.error(twin, piece, `it is ${colour}`).ofKind(['colour'], [sort])] : [];
  }

  private misplaced(twin: Twin, piece: Piece, seen: Position): PictureError {
    return this.error(twin, piece, `it is drawn around ${pointInWords(this.grid.centreOf(seen))}`);
  }

  /** Its kind says which sort of piece is not drawn in its cell. */
  private error(twin: Twin, piece: Piece, actual: string): PictureError {
    const { grid } = this;
    const sort = this.own.falling.includes(piece) ? 'falling' : 'board';
    const colours = [piece.colour, pieceAt(piece, twin[sort])?.colour ?? 'nothing'].toSorted();
    const traits = [`row ${piece.row}`, `column ${piece.column}`, colours.join(' and ')];
    if (!grid.isOnCanvas(grid.boxOf(piece, 0.5))) traits.push('cut off');
    return grid
      .errorAt(twin.difference.frame, piece, this.message, nameOf(piece), actual)
      .ofKind([sort], traits);
  }
}

/** Faults that all lie in one row or column, or mix up two colours, will meet any sort of piece. */
function withSharedKinds(faults: PictureError[]): PictureError[] {
  const lost = faults.filter((fault) => !isOfColour(fault));
  const isShared = (trait: string): boolean => lost.every(({ follows }) => follows.includes(trait));
  for (const fault of lost) fault.kinds = [...fault.kinds, ...fault.follows.filter(isShared)];
  return faults;
}

function isOfColour({ kinds }: PictureError): boolean {
  return kinds.includes('colour');
}

function pieceAt(place: Position, pieces: readonly Piece[]): Piece | undefined {
  return pieces.find((piece) => gapBetween(piece, place) === 0);
}

function onlyIn(pieces: readonly Piece[], others: readonly Piece[]): Piece[] {
  return pieces.filter((piece) => nameOf(piece) !== nameOf(pieceAt(piece, others)));
}

function gapBetween(a: Position, b: Position): number {
  return Math.max(Math.abs(a.row - b.row), Math.abs(a.column - b.column));
}

function nameOf(piece?: Piece): string {
  return piece ? `a ${piece.colour} ${piece.kind}` : 'nothing';
}

function colourOf([red, green, blue]: Rgb): string | undefined {
  if (Math.max(red, green, blue) - Math.min(red, green, blue) < 60) return undefined;
  const hue = (180 / Math.PI) * Math.atan2(Math.sqrt(3) * (green - blue), 2 * red - green - blue);
  return Object.entries(HUES).find(([, [from, to]]) => (hue - from + 720) % 360 <= to - from)?.[0];
}
