import type { Board } from '../../contract.ts';
import type { App } from '../app/app.ts';
import type { BoardGame } from '../canvas/board-game.ts';
import type { PuzzleInfo } from '../play/puzzle-info.ts';
import { claimWin } from '../play/win-result.ts';
import { Solved } from './solved.ts';

/** The wave over the board goes first. Meanwhile the winning finger may still be tapping. */
const WAITING_MS = 900;
const COUNTING_MS = 1200;

/** The moment of a win: it is recorded, the cannons salute, and the rewards are counted out. */
export class Won extends Solved {
  override readonly name = 'won';
  override readonly pace = 'salute';
  override readonly settlingMs = WAITING_MS;
  private elapsedMs = 0;

  constructor(app: App, info: PuzzleInfo, board: BoardGame, solution: Board, ms: number) {
    super(app, claimWin(info, solution, ms, app.profile, app.solution), board);
    this.experience = this.result.experienceBefore;
  }

  override enter(): void {
    super.enter();
    this.app.router.remember(this.result);
    this.board.celebrate();
    this.app.sound('win');
  }

  override tick(ms: number): void {
    this.elapsedMs += ms;
    if (this.elapsedMs < WAITING_MS) return;
    const { solution, services } = this.app;
    const { experienceBefore: before, experienceAfter: after } = this.result;
    const share = services.reducedMotion
      ? 1
      : Math.min(1, (this.elapsedMs - WAITING_MS) / COUNTING_MS);
    const experience = Math.round(before + share * (after - before));
    if (experience === this.experience) return;

    if (solution.rankOf(experience).level > solution.rankOf(this.experience).level) {
      this.app.sound('levelUp');
    }
    this.experience = experience;
    this.app.refresh();
  }
}
