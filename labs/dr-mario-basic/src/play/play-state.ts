import { State } from '#framework';
import type { Piece, Placed } from '../bottle/piece.ts';
import type { Play } from './play.ts';

/** What is happening in a bottle just now. Each state overrides what it has to show. */
export abstract class PlayState extends State<PlayState> {
  readonly won: boolean = false;
  readonly lost: boolean = false;

  constructor(protected readonly play: Play) {
    super();
  }

  /** The bottle's pieces, each where it should be drawn. */
  get pieces(): Iterable<Placed> {
    return this.play.bottle.pieces();
  }

  /** The halves of the falling pill. */
  get falling(): readonly Placed[] {
    return [];
  }

  /** The halves of the pill that will fall next. */
  get upcoming(): readonly Piece[] {
    return this.play.supply.peek();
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
