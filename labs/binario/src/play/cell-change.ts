import type { Grid, Position } from '#framework';
import type { Entry } from '../../contract.ts';
import type { Command } from './command.ts';

/** Puts an entry in a cell, and remembers what it replaced. */
export class CellChange implements Command {
  private readonly replaced: Entry | undefined;

  constructor(
    private readonly entries: Grid<Entry>,
    private readonly position: Position,
    private readonly entry: Entry,
  ) {
    this.replaced = entries.get(position);
  }

  apply(): void {
    this.entries.set(this.position, this.entry);
  }

  revert(): void {
    this.entries.set(this.position, this.replaced);
  }
}
