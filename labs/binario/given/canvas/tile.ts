import { Square, type Graphics, type Position } from '#framework';
import { BLANK, type Cell, type Mark } from '../../contract.ts';
import type { Atlas } from './atlas.ts';
import type { SpriteName } from './sprites.ts';

const BOUNCE_MS = 260;
/** A pencil mark is small, and sits towards the top left corner. */
const PENCIL = { side: 0.7, offset: 0.17 };

/** One cell of the board. Tiles are measured in cells, so each is a square of side 1. */
export class Tile extends Square {
  isWrong = false;
  isAsked = false;
  pencilMark: Mark | undefined;
  private sprite: SpriteName = 'blank';
  private bounce = { ms: BOUNCE_MS, depth: 0 };

  constructor(
    readonly position: Position,
    private readonly isClue: boolean,
    private readonly atlas: Atlas,
  ) {
    super({ x: position.column, y: position.row }, 1);
  }

  /** Returns whether that is a change. */
  show(cell: Cell = BLANK): boolean {
    const { sprite } = this;
    this.sprite =
      cell === 'X' || cell === 'O' ? `${this.isClue ? 'clue' : 'entry'}-${cell}` : 'blank';
    return this.sprite !== sprite;
  }

  /** Shrinks by a share of its side, and springs back. */
  dip(depth: number, delayMs = 0): void {
    this.bounce = { ms: -delayMs, depth };
  }

  tick(ms: number): void {
    this.bounce.ms += ms;
  }

  /** It sets no style, so it skips `Shape`'s push() and pop(), which are slow for 900 tiles. */
  override draw(g: Graphics): void {
    const { ms, depth } = this.bounce;
    const side =
      ms > 0 && ms < BOUNCE_MS ? 1 - depth * Math.sin(Math.PI * Math.sqrt(ms / BOUNCE_MS)) : 1;
    const x = this.location.x + 0.5;
    const y = this.location.y + 0.5;
    this.atlas.draw(g, this.sprite, x, y, side);
    if (this.pencilMark) {
      this.atlas.draw(g, this.pencilMark, x - PENCIL.offset, y - PENCIL.offset, PENCIL.side);
    }
    if (this.isAsked && this.sprite === 'blank') this.atlas.draw(g, 'question', x, y, side);
    if (this.isWrong) this.atlas.draw(g, 'error', x, y, side);
  }
}
