import type { Command } from './command.ts';

/** The commands that stand and those that were taken back. It knows nothing of what they do. */
export class History {
  private done: Command[] = [];
  private undone: Command[] = [];

  get canUndo(): boolean {
    return this.done.length > 0;
  }

  get canRedo(): boolean {
    return this.undone.length > 0;
  }

  perform(command: Command): void {
    command.apply();
    this.done.push(command);
    this.undone = [];
  }

  undo(): boolean {
    const command = this.done.pop();
    if (!command) return false;
    command.revert();
    this.undone.push(command);
    return true;
  }

  redo(): boolean {
    const command = this.undone.pop();
    if (!command) return false;
    command.apply();
    this.done.push(command);
    return true;
  }

  /** Takes every command back for good. */
  discard(): void {
    for (const command of this.done.toReversed()) command.revert();
    this.done = [];
    this.undone = [];
  }
}
