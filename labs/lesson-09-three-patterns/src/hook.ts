import { BaseProxy } from '#framework';
import type { Droppable } from '../given/floor.ts';

/** Stands for the floor that hangs from the crane, if one does. */
export class Hook extends BaseProxy<Droppable> implements Droppable {
  drop(): void {
    if (this.hasSubject) this.subject.drop();
  }
}
