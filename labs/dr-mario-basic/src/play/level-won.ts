import { Timer } from '#framework';
import { Step } from './step.ts';

const CHEER_MS = 1800;

/** The last virus is gone. After a short cheer comes a fresh bottle. */
export class LevelWon extends Step {
  readonly name = 'level won';
  private readonly timer = new Timer(CHEER_MS, () => this.moveOn());

  override get announcement(): string {
    return `Level ${this.play.level} cleared!`;
  }

  override exit(): void {
    this.timer.stop();
  }

  override tick(ms: number): void {
    this.timer.tick(ms);
  }

  private moveOn(): void {
    this.play.dealNextLevel();
    this.changeTo(this.play.nextPill());
  }
}
