import type { SteeringKeys } from '../../../dr-mario-basic/src/pill/joystick.ts';
import { SoloSession } from '../../../dr-mario-basic/src/solo-session.ts';
import type { PlayerNumber, Snapshot } from '../../contract.ts';
import type { ExtraPlay } from '../play/extra-play.ts';
import type { ExtraPlayView } from '../view/extra-play-view.ts';

/** One player's keys, bottle and picture. Every mode is made of one seat or two. */
export class Seat extends SoloSession {
  constructor(
    readonly player: PlayerNumber,
    override readonly play: ExtraPlay,
    protected override readonly view: ExtraPlayView,
    keys: SteeringKeys,
  ) {
    super(play, view, keys);
  }

  get name(): string {
    return `Player ${this.player}`;
  }

  override tick(ms: number): void {
    super.tick(ms);
    this.view.tick(ms);
  }

  override snapshot(): Omit<Snapshot, 'phase'> {
    return { ...super.snapshot(), score: this.play.score, lives: this.play.lives };
  }
}
