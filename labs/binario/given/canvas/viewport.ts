import type { Point, Position, Size } from '#framework';

const MARGIN_PX = 6;
const MAX_CELL_PX = 84;
/** A pinch may squeeze the board a little below its fit, and it springs back. */
const MIN_ZOOM = 0.8;
/** A zoom that ends below this snaps to the fit. */
const SNAP_ZOOM = 1.15;
const GLIDE_MS = 70;

/** Where the board lies on the canvas. At a zoom of 1 it just fits. */
export class Viewport {
  area: Size = { width: 1, height: 1 };
  /** Kept free above the board and to its left. */
  gutterPx = 0;
  private scroll: Point = { x: Infinity, y: Infinity };
  private goal: number;

  constructor(
    readonly columns: number,
    readonly rows: number,
    private shownZoom = 1,
  ) {
    this.goal = shownZoom;
  }

  /** The zoom that it has, or is gliding to. */
  get zoom(): number {
    return Math.min(this.goal, this.maxZoom);
  }

  get maxZoom(): number {
    return MAX_CELL_PX / this.fitPx;
  }

  get cellPx(): number {
    return this.fitPx * Math.min(this.shownZoom, this.maxZoom);
  }

  /** The board's top left corner. */
  get origin(): Point {
    return {
      x: this.placed(this.scroll.x, this.columns, this.area.width),
      y: this.placed(this.scroll.y, this.rows, this.area.height),
    };
  }

  /** From canvas pixels to cells. */
  toBoard({ x, y }: Point): Point {
    const { origin, cellPx } = this;
    return { x: (x - origin.x) / cellPx, y: (y - origin.y) / cellPx };
  }

  scrollBy(dx: number, dy: number): void {
    const { x, y } = this.origin;
    this.scroll = { x: x + dx, y: y + dy };
  }

  /** Zooms at once, and keeps what lies under `focus` there. */
  pinch(factor: number, focus: Point): void {
    this.zoomAbout(Math.min(this.shownZoom, this.maxZoom) * factor, focus);
    this.goal = this.shownZoom;
  }

  /** Glides to a zoom, or to the fit if that is near. */
  settle(zoom = this.zoom): void {
    this.goal = zoom < SNAP_ZOOM ? 1 : Math.min(zoom, this.maxZoom);
  }

  /** Scrolls just enough to show a cell, with one more on each side. */
  reveal({ row, column }: Position): void {
    const { origin, cellPx, gutterPx, area } = this;
    const shift = (start: number, side: number): number =>
      Math.max(0, gutterPx - (start - cellPx)) + Math.min(0, side - (start + 2 * cellPx));
    this.scrollBy(
      shift(origin.x + column * cellPx, area.width),
      shift(origin.y + row * cellPx, area.height),
    );
  }

  tick(ms: number): void {
    const gap = this.goal - this.shownZoom;
    if (gap === 0) return;
    const zoom = Math.abs(gap) < 0.002 ? this.goal : this.goal - gap * Math.exp(-ms / GLIDE_MS);
    this.zoomAbout(zoom, { x: this.area.width / 2, y: this.area.height / 2 });
  }

  private get fitPx(): number {
    const spare = this.gutterPx + 2 * MARGIN_PX;
    const { width, height } = this.area;
    return Math.max(
      1,
      Math.min(MAX_CELL_PX, (width - spare) / this.columns, (height - spare) / this.rows),
    );
  }

  private zoomAbout(zoom: number, focus: Point): void {
    const held = this.toBoard(focus);
    this.shownZoom = Math.max(MIN_ZOOM, Math.min(zoom, this.maxZoom));
    this.scroll = { x: focus.x - held.x * this.cellPx, y: focus.y - held.y * this.cellPx };
  }

  /** Along one axis: a board that fits is centred, and a bigger one leaves no gap at either end. */
  private placed(wanted: number, cells: number, side: number): number {
    const first = this.gutterPx + MARGIN_PX;
    const last = side - MARGIN_PX - cells * this.cellPx;
    return last >= first ? (first + last) / 2 : Math.max(last, Math.min(first, wanted));
  }
}
