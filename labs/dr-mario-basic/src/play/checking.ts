import { Clearing } from './clearing.ts';
import { LevelWon } from './level-won.ts';
import { Lost } from './lost.ts';
import { PlayState } from './play-state.ts';

/** Everything has come to rest. This state takes no time: it only decides which comes next. */
export class Checking extends PlayState {
  readonly name = 'checking';

  override enter(): void {
    const { play } = this;
    const matches = play.rules.matchesIn(play.bottle);
    if (play.bottle.virusCount === 0) this.changeTo(new LevelWon(play));
    else if (matches.length > 0) this.changeTo(new Clearing(play, matches));
    else if (play.bottle.overflowing) this.changeTo(new Lost(play));
    else this.changeTo(play.nextPill());
  }
}
