import type { Random } from '#framework';
import type { Budget } from './budget.ts';
import type { Move } from './move.ts';
import type { Worksheet } from './worksheet.ts';

/** Each dead end counts this much more than the one before, so old ones fade. */
const BLAME_GROWTH = 1.05;
const MAX_BLAME = 1e100;
const CELLS_PER_GLANCE = 8;

/**
 * Chooses the guesses of a search. It turns first to the cells that led to recent dead ends, and
 * so settles a hard corner before it builds on it. Guessing row by row would never fill a big
 * board under the diagonal rule.
 */
export class Guesser {
  /** By cell number. It is empty until the first dead end. */
  private blames: number[] = [];
  private nextBlame = 1;
  /** So many cells from the first on are known to be filled. */
  private filledCount = 0;
  private readonly lastTried: (Move | undefined)[];

  constructor(
    private readonly sheet: Worksheet,
    private readonly random: Random,
    private readonly budget: Budget,
  ) {
    this.lastTried = sheet.cells.map(() => undefined);
  }

  /** A move for some blank cell. */
  next(): Move {
    this.budget.spend(Math.ceil(this.sheet.cells.length / CELLS_PER_GLANCE));
    const move = this.blames.length > 0 ? this.mostBlamed() : this.firstBlank();
    if (!move) throw new Error('A full sheet leaves nothing to guess.');
    return this.lastTried[move.cell] ?? this.likelierOf(move, move.opposite);
  }

  /** Most moves that are taken back did no harm, so they are the first guesses next time. */
  remember(moves: readonly Move[]): void {
    for (const move of moves) this.lastTried[move.cell] = move;
    this.filledCount = 0;
  }

  blame(moves: readonly Move[]): void {
    if (this.blames.length === 0) this.blames = this.sheet.cells.map(() => 0);
    for (const move of moves) this.blames[move.cell] = this.blameOf(move) + this.nextBlame;
    this.nextBlame *= BLAME_GROWTH;
    if (this.nextBlame > MAX_BLAME) {
      this.blames = this.blames.map((blame) => blame / MAX_BLAME);
      this.nextBlame /= MAX_BLAME;
    }
  }

  private blameOf(move: Move): number {
    return this.blames[move.cell] ?? 0;
  }

  private firstBlank(): Move | undefined {
    const { cells } = this.sheet;
    while (cells[this.filledCount]?.isOpen === false) this.filledCount++;
    return cells[this.filledCount];
  }

  private mostBlamed(): Move | undefined {
    let worst: Move | undefined;
    for (const move of this.sheet.cells) {
      if (move.isOpen && (!worst || this.blameOf(move) > this.blameOf(worst))) worst = move;
    }
    return worst;
  }

  private likelierOf(one: Move, other: Move): Move {
    const weight = demandFor(one);
    return this.random.between(0, weight + demandFor(other)) < weight ? one : other;
  }
}

/** Grows with how many of the move's mark its row and its column still lack. */
function demandFor(move: Move): number {
  let demand = 1;
  for (let at = move.crossings; at !== undefined; at = at.next) {
    if (at.lane.direction !== 'diagonal') demand *= at.lane.lacks;
  }
  return demand * demand;
}
