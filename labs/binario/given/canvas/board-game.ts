import type { Control, Game, Graphics, Input, KeyInput, Point, Position, Size } from '#framework';
import { BLANK, HOLE, type Board, type Entry } from '../../contract.ts';
import { placeOf } from '../formats/reason.ts';
import { cellAt, keyOf, type Playable, type Spotlight } from '../play/playable.ts';
import type { Profile } from '../save/profile.ts';
import type { Atlas } from './atlas.ts';
import { BoardPicture } from './board-picture.ts';
import { Gestures } from './gestures.ts';
import { Viewport } from './viewport.ts';

const ARROWS: Readonly<Record<string, Position>> = {
  ArrowUp: { row: -1, column: 0 },
  ArrowDown: { row: 1, column: 0 },
  ArrowLeft: { row: 0, column: -1 },
  ArrowRight: { row: 0, column: 1 },
};
// prettier-ignore
const ENTRIES: Readonly<Record<string, Entry>> = {
  KeyX: 'X', Digit1: 'X', Numpad1: 'X',
  KeyO: 'O', Digit0: 'O', Numpad0: 'O',
  Backspace: BLANK, Delete: BLANK,
};
const CYCLE_KEYS = ['Space', 'Enter'];
export const BOARD_KEYS = [...Object.keys(ARROWS), ...Object.keys(ENTRIES), ...CYCLE_KEYS];

export interface BoardSnapshot {
  readonly board: Board;
  readonly cursor: Position;
  readonly spotlight: Spotlight | undefined;
  readonly origin: Point;
  readonly cellPx: number;
  readonly zoom: number;
}

/** The board on its canvas. Any screen can show one, and it plays whatever is `Playable`. */
export class BoardGame implements Game<BoardSnapshot> {
  readonly viewport: Viewport;
  private readonly picture: BoardPicture;
  private readonly gestures: Gestures;
  private cursor: Position = { row: 0, column: 0 };
  private spotlight: Spotlight | undefined;
  private isOver = false;
  private canvas: Size = { width: 0, height: 0 };

  constructor(
    private readonly puzzle: Playable,
    atlas: Atlas,
    private readonly profile: Profile,
    private readonly reducedMotion: boolean,
  ) {
    const { board } = puzzle.clues;
    const columns = board[0]?.length ?? 0;
    this.viewport = new Viewport(columns, board.length, profile.save.zooms[columns]);
    this.picture = new BoardPicture(
      puzzle,
      this.viewport,
      atlas,
      () => profile.save.settings,
      !reducedMotion,
    );
    this.gestures = new Gestures(this.viewport, {
      tapped: (point) => this.tap(point),
      pinched: () => this.zoomBy(1),
    });
  }

  /** A canvas is slow to resize. When a win's card takes some of its height, that is only hidden. */
  get size(): Size {
    const { area } = this.viewport;
    if (area.width !== this.canvas.width || area.height > this.canvas.height) this.canvas = area;
    return this.canvas;
  }

  /** Goes to a zoom that is so many times the present one, and remembers it for this width. */
  zoomBy(factor: number): void {
    const { viewport } = this;
    viewport.settle(viewport.zoom * factor);
    const { columns, zoom } = viewport;
    this.profile.update(({ zooms }) => ({ zooms: { ...zooms, [columns]: zoom } }));
  }

  /** Shows the whole board at once, whatever zoom is remembered for its width. */
  fit(): void {
    this.viewport.settle(1);
    this.viewport.tick(Infinity);
  }

  /** Shows the whole board, and takes no more keys. */
  finish(): void {
    this.isOver = true;
    this.picture.cursor = undefined;
    this.viewport.settle(1);
    this.picture.tick(0);
  }

  celebrate(): void {
    this.picture.celebrate();
  }

  handle(input: Input): void {
    if ('pointer' in input) this.gestures.handle(input);
    else if (input.type === 'keyDown' && !this.isOver) this.press(input);
  }

  tick(ms: number): void {
    const { spotlight } = this.puzzle;
    this.viewport.tick(this.reducedMotion ? Infinity : ms);
    this.picture.tick(ms);
    if (spotlight && spotlight !== this.spotlight) this.turnTo(spotlight);
    this.spotlight = spotlight;
  }

  draw(g: Graphics): void {
    this.picture.draw(g);
  }

  /** For screen readers: what is under the cursor. */
  controls(): readonly Control[] {
    const cell = cellAt(this.puzzle.board, this.cursor);
    const isClue = cellAt(this.puzzle.clues.board, this.cursor) === cell;
    const pencilMark = this.puzzle.pencilMarks.get(keyOf(this.cursor));
    const blank = pencilMark ? `${pencilMark} in pencil` : 'blank';
    const what =
      cell === BLANK ? blank : cell === HOLE ? 'hole' : `${cell}${isClue ? ', a clue' : ''}`;
    return [{ kind: 'label', id: 'cursor', label: `${placeOf(this.cursor)}: ${what}` }];
  }

  snapshot(): BoardSnapshot {
    const { origin, cellPx, zoom } = this.viewport;
    return {
      board: this.puzzle.board,
      cursor: this.cursor,
      spotlight: this.spotlight,
      origin,
      cellPx,
      zoom,
    };
  }

  private tap(point: Point): void {
    const position = this.picture.positionAt(point);
    if (!position) return;
    this.cursor = position;
    this.picture.cursor = undefined;
    this.puzzle.cycle(position);
  }

  private press({ key, repeat }: KeyInput): void {
    if (!BOARD_KEYS.includes(key)) return;
    const [arrow, entry] = [ARROWS[key], ENTRIES[key]];
    const { row, column } = this.cursor;
    const { rows, columns } = this.viewport;
    // Only a player who uses the keys needs to see the cursor.
    this.picture.cursor = this.cursor;
    if (arrow) {
      this.moveCursor({
        row: (row + arrow.row + rows) % rows,
        column: (column + arrow.column + columns) % columns,
      });
    } else if (repeat) return;
    else if (entry) this.puzzle.enter(this.cursor, entry);
    else this.puzzle.cycle(this.cursor);
  }

  /** Scrolls to as many of the lit cells as fit. The target goes last, so it always does. */
  private turnTo({ target, because, run = [] }: Spotlight): void {
    for (const position of [...because, ...run]) this.viewport.reveal(position);
    this.moveCursor(target);
  }

  private moveCursor(position: Position): void {
    this.cursor = position;
    this.picture.cursor &&= position;
    this.viewport.reveal(position);
  }
}
