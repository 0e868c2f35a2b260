import type { Mark } from '../../../contract.ts';
import { NOWHERE, type Places } from '../bits.ts';
import type { Line } from '../line.ts';

/**
 * The ways to finish one row or column. A long line has a million, so they are never listed. The
 * blanks are filled in order, and beginnings that leave the same task are followed up only once.
 */
export class Completions {
  private readonly twins: readonly Line[];
  private readonly outcomes = new Map<number, boolean>();
  private readonly blanksWith = { X: NOWHERE, O: NOWHERE };

  constructor(private readonly line: Line) {
    this.twins = line.twins();
  }

  /** The places that hold this mark in at least one completion. */
  placesOf(mark: Mark): Places {
    if (!this.canFinish(this.line.placesOf('X'), this.line.placesOf('O'))) return NOWHERE;
    return this.line.bits.either(this.line.placesOf(mark), this.blanksWith[mark]);
  }

  private canFinish(xs: Places, os: Places): boolean {
    const { bits } = this.line;
    if (!this.line.allows(xs) || !this.line.allows(os)) return false;
    const mayCopy = this.twins.some((twin) => twin.includes(xs, os));
    const blank = bits.first(bits.outside(bits.either(xs, os)));
    if (blank === NOWHERE) return !mayCopy;
    // A beginning that might end as a copy has fewer ways to go on than others that look like it.
    if (mayCopy) return this.tryBothMarks(blank, xs, os);

    const task = this.taskAt(blank, xs);
    const outcome = this.outcomes.get(task) ?? this.tryBothMarks(blank, xs, os);
    this.outcomes.set(task, outcome);
    return outcome;
  }

  private tryBothMarks(blank: Places, xs: Places, os: Places): boolean {
    const { bits } = this.line;
    const xWorks = this.canFinish(bits.either(xs, blank), os);
    const oWorks = this.canFinish(xs, bits.either(os, blank));
    if (xWorks) this.blanksWith.X = bits.either(this.blanksWith.X, blank);
    if (oWorks) this.blanksWith.O = bits.either(this.blanksWith.O, blank);
    return xWorks || oWorks;
  }

  /**
   * Numbers the task that is left at a blank. It depends only on how many X are used, and on the
   * marks that a run could still join: the two before the blank, and the first two if runs wrap.
   */
  private taskAt(blank: Places, xs: Places): number {
    const { bits, cells } = this.line;
    const previous = bits.before(blank);
    const wrapped = bits.after(bits.only(cells.length - 1));
    let task = bits.indexOfFirst(blank) * cells.length + bits.count(xs);
    for (const place of [previous, bits.before(previous), wrapped, bits.after(wrapped)]) {
      task = 2 * task + (bits.overlap(xs, place) ? 1 : 0);
    }
    return task;
  }
}
