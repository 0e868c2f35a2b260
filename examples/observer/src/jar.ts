import { Subject } from '../given/observer.ts';

/** Keeps the catches, and tells its observers of each. */
export class Jar extends Subject {
  private count = 0;

  add(): void {
    this.notify(++this.count);
  }
}
