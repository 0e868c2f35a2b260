import { Timer } from '#framework';
import { dropOneRow } from '../../../dr-mario-basic/src/bottle/gravity.ts';
import type { Piece, Placed } from '../../../dr-mario-basic/src/bottle/piece.ts';
import { Checking } from '../../../dr-mario-basic/src/play/checking.ts';
import { PlayState } from '../../../dr-mario-basic/src/play/play-state.ts';

const FIRST_ROW_MS = 130;
const SHORTEST_ROW_MS = 45;
/** What is left of one row's time for the next, so that a fall gathers speed. */
const QUICKENING = 0.8;

/** Whatever has lost its support falls a row at a time, for all to see. */
export class Dropping extends PlayState {
  readonly name = 'dropping';
  private readonly timer = new Timer(FIRST_ROW_MS, () => this.drop());
  private moving: readonly Piece[] = [];

  /** A piece is in its new cell at once, but is drawn on its way there. */
  override get pieces(): Placed[] {
    return [...this.play.bottle.pieces()].map(({ piece, position: { row, column } }) => {
      const rowsUp = this.moving.includes(piece) ? 1 - this.timer.progress : 0;
      return { piece, position: { row: row - rowsUp, column } };
    });
  }

  override enter(): void {
    this.drop();
  }

  override exit(): void {
    this.timer.stop();
  }

  override tick(ms: number): void {
    this.timer.tick(ms);
  }

  private drop(): void {
    this.timer.intervalMs = Math.max(SHORTEST_ROW_MS, this.timer.intervalMs * QUICKENING);
    this.moving = dropOneRow(this.play.bottle);
    if (this.moving.length === 0) this.changeTo(new Checking(this.play));
  }
}
