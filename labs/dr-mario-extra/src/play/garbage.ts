import { COLUMNS, type PieceColour } from '../../../dr-mario-basic/contract.ts';
import type { Bottle } from '../../../dr-mario-basic/src/bottle/bottle.ts';
import { Half } from '../../../dr-mario-basic/src/bottle/half.ts';
import type { PlayEvent, PlayListener } from './play-events.ts';

const MAX_HALVES = 4;
/** Every third column in turn is each of the eight once, and never two neighbours in a row. */
const STRIDE_COLUMNS = 3;

/** The loose halves that the combos of a rival send. They fall before the next pill. */
export class Garbage implements PlayListener {
  private colours: readonly PieceColour[] = [];

  get waiting(): readonly PieceColour[] {
    return this.colours;
  }

  onEvent(event: PlayEvent): void {
    if (event.kind !== 'combo') return;
    this.colours = [...this.colours, ...event.colours].slice(0, MAX_HALVES);
  }

  /** Spreads them along the top row. Full columns are spared, so garbage alone never ends a round. */
  fallInto(bottle: Bottle, firstColumn: number): void {
    const columns = Array.from(
      { length: COLUMNS },
      (_, index) => (firstColumn + index * STRIDE_COLUMNS) % COLUMNS,
    ).filter((column) => bottle.isFree({ row: 1, column }));
    for (const [index, colour] of this.colours.entries()) {
      const column = columns[index];
      if (column !== undefined) bottle.put({ row: 0, column }, new Half(colour));
    }
    this.colours = [];
  }
}
