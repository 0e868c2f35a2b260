import type { Mood } from '../contract.ts';
import type { News, Observer } from '../given/observer.ts';

export class Crowd implements Observer {
  private feeling: Mood = 'waiting';

  get mood(): Mood {
    return this.feeling;
  }

  update(news: News): void {
    this.feeling = news === 'kick' ? 'cheering' : 'groaning';
  }
}
