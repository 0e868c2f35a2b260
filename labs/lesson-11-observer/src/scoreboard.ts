import type { News, Observer } from '../given/observer.ts';

export class Scoreboard implements Observer {
  private count = 0;

  get kicks(): number {
    return this.count;
  }

  update(news: News): void {
    this.count = news === 'kick' ? this.count + 1 : 0;
  }
}
