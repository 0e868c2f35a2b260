import type { Board, Hint, Verdict } from '../../contract.ts';
import type { SolverClient } from '../solution/solver-client.ts';
import type { PlayablePuzzle } from './playable-puzzle.ts';

/** Works out hints in the worker. Asked while the player thinks, it has one ready when they ask. */
export class HintSource {
  private readonly verdict: Promise<Verdict>;
  private latest?: { readonly board: Board; readonly hint: Promise<Hint | null> };

  constructor(
    private readonly playable: PlayablePuzzle,
    private readonly solver: SolverClient,
  ) {
    this.verdict = solver.solve(playable.clues);
  }

  /** The hint for the board as it is now. */
  hint(): Promise<Hint | null> {
    const { board } = this.playable;
    if (this.latest?.board !== board) this.latest = { board, hint: this.workOut() };
    return this.latest.hint;
  }

  private async workOut(): Promise<Hint | null> {
    const { puzzle } = this.playable;
    const verdict = await this.verdict;
    return verdict.solutions === 1 ? this.solver.hintFor(puzzle, verdict.solution) : null;
  }
}
