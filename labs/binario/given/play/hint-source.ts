import type { Board, Hint, Verdict } from '../../contract.ts';
import type { Workshop } from '../solution/workshop.ts';
import type { Table } from './table.ts';

/** Works out hints in the worker. Asked while the player thinks, it has one ready when they ask. */
export class HintSource {
  private readonly verdict: Promise<Verdict>;
  private latest?: { readonly board: Board; readonly hint: Promise<Hint | null> };

  constructor(
    private readonly table: Table,
    private readonly workshop: Workshop,
  ) {
    this.verdict = workshop.solve(table.clues);
  }

  /** The hint for the board as it is now. There is none if the board changes in the meantime. */
  async hint(): Promise<Hint | null> {
    const { board } = this.table;
    if (this.latest?.board !== board) this.latest = { board, hint: this.workOut() };
    const hint = await this.latest.hint;
    return board === this.table.board ? hint : null;
  }

  private async workOut(): Promise<Hint | null> {
    const { puzzle } = this.table;
    const verdict = await this.verdict;
    return verdict.solutions === 1 ? this.workshop.hintFor(puzzle, verdict.solution) : null;
  }
}
