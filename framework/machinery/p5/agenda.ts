/**
 * Callbacks that wait their turn: a loaded file's, a promise's, and those for the end of a sound.
 * A browser would call them when it likes. These are called as soon as the game's own call ends.
 */
export class Agenda {
  private readonly next: (() => void)[] = [];
  private readonly timed: { readonly atMs: number; readonly task: () => void }[] = [];

  get isEmpty(): boolean {
    return this.next.length === 0 && this.timed.length === 0;
  }

  add(task: () => void): void {
    this.next.push(task);
  }

  /** It comes after every task that has no time. */
  addAt(atMs: number, task: () => void): void {
    const earlier = this.timed.findLastIndex((other) => other.atMs <= atMs);
    this.timed.splice(earlier + 1, 0, { atMs, task });
  }

  runDue(nowMs: number): void {
    const { next, timed } = this;
    while (next.length > 0 || (timed[0] && timed[0].atMs <= nowMs)) {
      (next.shift() ?? timed.shift()?.task)?.();
    }
  }
}
