import { passed, type ShownLine } from '../grader/grading/results.ts';

/** Each line's latest verdict, over a student's checks, of which a save may cut any short. */
export class Verdicts {
  /** Whether each line passed, by its id. */
  readonly passes = new Map<string, boolean>();
  private lastWon: string[] = [];

  note(line: ShownLine): void {
    if (passed(line) && this.passes.get(line.id) === false) this.lastWon = [line.id];
    this.passes.set(line.id, passed(line));
  }

  /** The lines to check before the rest: those that are still to do, or else the one won last. */
  get inHand(): string[] {
    const failing = [...this.passes.keys()].filter((id) => !this.passes.get(id));
    return failing.length > 0 ? failing : this.lastWon;
  }
}
