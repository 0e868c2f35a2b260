import { BaseProxy } from '#framework';
import { MIDDLE_Y } from '../contract.ts';
import type { Steerable } from '../given/steerable.ts';

/** Stands for the plane that is flying. Between planes, it can be steered to no effect. */
export class PlaneProxy extends BaseProxy<Steerable> implements Steerable {
  get y(): number {
    return this.hasSubject ? this.subject.y : MIDDLE_Y;
  }

  climb(): void {
    if (this.hasSubject) this.subject.climb();
  }

  dive(): void {
    if (this.hasSubject) this.subject.dive();
  }
}
