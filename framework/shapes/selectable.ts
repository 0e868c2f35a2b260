import type { Locatable } from './locatable.ts';

/** Something that the player can pick by pointing at it. */
export interface Selectable extends Locatable {
  readonly selected: boolean;
  select(): void;
  deselect(): void;
}

/** Interfaces are gone when the program runs, so `instanceof Selectable` can't be asked. */
export function isSelectable(thing: Locatable): thing is Selectable {
  return 'select' in thing && 'selected' in thing;
}
