import { State } from '#framework';
import type { Placed } from '../bottle/piece.ts';
import type { Play } from './play.ts';

/** What is happening in a bottle just now. Each step overrides what it has to show. */
export abstract class Step extends State<Step> {
  readonly lost: boolean = false;

  constructor(protected readonly play: Play) {
    super();
  }

  /** The halves of the falling pill. */
  get falling(): readonly Placed[] {
    return [];
  }

  /** The pieces that have matched, and are about to go. */
  get vanishing(): readonly Placed[] {
    return [];
  }

  /** Words to show across the bottle. */
  get announcement(): string | undefined {
    return undefined;
  }
}
