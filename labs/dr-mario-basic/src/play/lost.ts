import { PlayState } from './play-state.ts';

/** A pill has settled in the top row. */
export class Lost extends PlayState {
  readonly name = 'lost';
  override readonly lost = true;
}
