import {
  ShapeContainer,
  type Drawable,
  type Graphics,
  type Point,
  type Position,
} from '#framework';
import { BLANK, type Board } from '../../contract.ts';
import { cellAt, isSamePlace, type Playable, type Spotlight } from '../play/playable.ts';
import type { Settings } from '../save/save-format.ts';
import type { Atlas } from './atlas.ts';
import { CellIterator } from './cell-iterator.ts';
import { GUTTER_PX, LineCounts } from './line-counts.ts';
import { drawCursor, drawOpenEdge, drawScrollBars, drawSpotlight, drawVeil } from './overlays.ts';
import { INK } from './look.ts';
import { Tile } from './tile.ts';
import type { Viewport } from './viewport.ts';

/** An X on its way to being an O should not be scolded. */
export const ERROR_DELAY_MS = 450;
const WAVE_MS = 550;

/** Shows a puzzle, and animates whatever changes in it. */
export class BoardPicture implements Drawable {
  cursor: Position | undefined;
  private readonly tiles = new ShapeContainer<Tile>();
  private readonly litTiles = new ShapeContainer<Tile>();
  private readonly counts: LineCounts;
  private board: Board;
  private spotlight: Spotlight | undefined;
  private sinceChangeMs = 0;
  private wrong = new Set<string>();

  constructor(
    private readonly puzzle: Playable,
    private readonly viewport: Viewport,
    atlas: Atlas,
    private readonly settings: () => Settings,
    private readonly isAnimated: boolean,
  ) {
    this.board = puzzle.board;
    for (const { row, column, cell } of new CellIterator(puzzle.clues.board)) {
      const tile = new Tile({ row, column }, cell !== BLANK, atlas);
      tile.show(cellAt(this.board, tile.position));
      this.tiles.add(tile);
    }
    this.counts = new LineCounts(viewport, atlas);
    this.follow();
    this.tick(0);
  }

  /** The cell at a point of the canvas. The counts cover those that have scrolled under them. */
  positionAt(point: Point): Position | undefined {
    if (Math.min(point.x, point.y) < this.viewport.gutterPx) return undefined;
    return this.tiles.shapeAt(this.viewport.toBoard(point))?.position;
  }

  /** Sends a wave across the board. */
  celebrate(): void {
    if (!this.isAnimated) return;
    const { rows, columns } = this.viewport;
    for (const tile of this.tiles) {
      tile.dip(0.7, (WAVE_MS * (tile.position.row + tile.position.column)) / (rows + columns));
    }
  }

  tick(ms: number): void {
    const { errors, counts } = this.settings();
    this.viewport.gutterPx = counts ? GUTTER_PX : 0;
    if (this.board !== this.puzzle.board) this.follow();
    if (this.spotlight !== this.puzzle.spotlight) this.light(this.puzzle.spotlight);
    this.sinceChangeMs += ms;
    const isDue = errors && this.sinceChangeMs >= ERROR_DELAY_MS;
    for (const tile of this.tiles) {
      tile.tick(ms);
      // A new error waits for its delay. One that was mended goes at once.
      tile.isWrong =
        this.wrong.size > 0 &&
        (isDue || (errors && tile.isWrong)) &&
        this.wrong.has(keyOf(tile.position));
    }
  }

  draw(g: Graphics): void {
    const { viewport, spotlight, cursor } = this;
    g.drawingContext.imageSmoothingQuality = 'medium';
    g.push();
    g.translate(viewport.origin.x, viewport.origin.y);
    g.scale(viewport.cellPx);
    this.tiles.draw(g);
    if (spotlight) drawVeil(g, viewport);
    this.litTiles.draw(g);
    g.noFill();
    g.stroke(INK.text);
    if (this.puzzle.clues.variants.includes('wrapped')) drawOpenEdge(g, viewport);
    if (spotlight) drawSpotlight(g, spotlight);
    if (cursor) drawCursor(g, cursor);
    g.pop();
    if (viewport.gutterPx > 0) this.counts.draw(g);
    drawScrollBars(g, viewport);
  }

  private follow(): void {
    this.board = this.puzzle.board;
    this.sinceChangeMs = 0;
    this.wrong = new Set(this.puzzle.breaches.flatMap(({ cells }) => cells.map(keyOf)));
    this.counts.count(this.board);
    for (const tile of this.tiles) {
      if (tile.show(cellAt(this.board, tile.position)) && this.isAnimated) tile.dip(0.16);
    }
  }

  private light(spotlight: Spotlight | undefined): void {
    this.spotlight = spotlight;
    const lit = spotlight ? [spotlight.target, ...spotlight.because, ...(spotlight.run ?? [])] : [];
    this.litTiles.clear();
    for (const tile of this.tiles) {
      if (lit.some((position) => isSamePlace(position, tile.position))) this.litTiles.add(tile);
      tile.isAsked = isSamePlace(tile.position, spotlight?.target);
      if (tile.isAsked && this.isAnimated) tile.dip(0.4);
    }
  }
}

function keyOf({ row, column }: Position): string {
  return `${row},${column}`;
}
