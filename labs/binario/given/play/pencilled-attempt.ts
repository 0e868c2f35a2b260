import type { Position } from '#framework';
import { BLANK, type Attempt, type Board, type Entry } from '../../contract.ts';
import { keyOf, type PencilMarks } from './playable.ts';

/** The pencil marks after a move, and whether that move was one of the inner attempt's. */
interface Snapshot {
  readonly marks: PencilMarks;
  readonly isEntry: boolean;
}

/**
 * Adds pencil marks to an attempt that knows nothing of them. They count for no rule, and undo
 * takes them back in turn with the entries.
 */
export class PencilledAttempt implements Attempt {
  private done: Snapshot[] = [];
  private undone: Snapshot[] = [];

  constructor(private readonly inner: Attempt) {}

  get pencilMarks(): PencilMarks {
    return this.done.at(-1)?.marks ?? new Map();
  }

  board(): Board {
    return this.inner.board();
  }

  /** An entry rubs out the pencil mark in its cell. */
  enter(position: Position, entry: Entry): boolean {
    if (!this.inner.enter(position, entry)) return false;
    this.record(position, BLANK, true);
    return true;
  }

  pencil(position: Position, entry: Entry): boolean {
    if ((this.pencilMarks.get(keyOf(position)) ?? BLANK) === entry) return false;
    this.record(position, entry, false);
    return true;
  }

  canUndo(): boolean {
    const last = this.done.at(-1);
    return last !== undefined && (!last.isEntry || this.inner.canUndo());
  }

  undo(): boolean {
    const last = this.done.at(-1);
    if (!last || (last.isEntry && !this.inner.undo())) return false;
    this.done.pop();
    this.undone.push(last);
    return true;
  }

  canRedo(): boolean {
    const next = this.undone.at(-1);
    return next !== undefined && (!next.isEntry || this.inner.canRedo());
  }

  redo(): boolean {
    const next = this.undone.at(-1);
    if (!next || (next.isEntry && !this.inner.redo())) return false;
    this.undone.pop();
    this.done.push(next);
    return true;
  }

  reset(): void {
    this.inner.reset();
    this.done = [];
    this.undone = [];
  }

  private record(position: Position, pencilled: Entry, isEntry: boolean): void {
    const marks = new Map(this.pencilMarks);
    if (pencilled === BLANK) marks.delete(keyOf(position));
    else marks.set(keyOf(position), pencilled);
    this.done.push({ marks, isEntry });
    this.undone = [];
  }
}
