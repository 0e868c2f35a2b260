import { KICKS_FOR_A_MEDAL } from '../contract.ts';
import type { News, Observer } from '../given/observer.ts';

/** It counts the kicks itself, so it doesn't matter whether the scoreboard hears first. */
export class Medals implements Observer {
  private kicks = 0;
  private won = 0;

  get count(): number {
    return this.won;
  }

  update(news: News): void {
    this.kicks = news === 'kick' ? this.kicks + 1 : 0;
    if (news === 'kick' && this.kicks % KICKS_FOR_A_MEDAL === 0) this.won += 1;
  }
}
