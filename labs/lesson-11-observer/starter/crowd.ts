import type { Mood } from '../contract.ts';

export class Crowd {
  private feeling: Mood = 'waiting';

  get mood(): Mood {
    return this.feeling;
  }

  cheer(): void {
    this.feeling = 'cheering';
  }

  groan(): void {
    this.feeling = 'groaning';
  }
}
