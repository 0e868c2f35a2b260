import { Timer } from '#framework';
import { PlayState } from './play-state.ts';

const CHEER_MS = 1800;

/** The last virus is gone. After a short cheer comes a fresh bottle. */
export class LevelWon extends PlayState {
  readonly name = 'level won';
  override readonly won = true;
  private readonly timer = Timer.once(CHEER_MS, () => this.moveOn());

  override get announcement(): string {
    return `Level ${this.play.level} cleared!`;
  }

  override tick(ms: number): void {
    this.timer.tick(ms);
  }

  private moveOn(): void {
    this.play.dealNextLevel();
    this.changeTo(this.play.nextPill());
  }
}
