import type { SteeringKeys } from '../../../dr-mario-basic/src/pill/joystick.ts';
import { Steering } from '../../../dr-mario-basic/src/play/steering.ts';
import { SoloSession } from '../../../dr-mario-basic/src/solo-session.ts';
import type { PlayerNumber, Snapshot } from '../../contract.ts';
import { CountingIn } from '../play/counting-in.ts';
import type { ExtraPlay } from '../play/extra-play.ts';
import { Halted } from '../play/halted.ts';
import type { ExtraPlayView } from '../view/extra-play-view.ts';

/** One player's keys, bottle and picture. Every mode is made of one of these or two. */
export class PlayerSession extends SoloSession {
  constructor(
    readonly number: PlayerNumber,
    override readonly play: ExtraPlay,
    protected override readonly view: ExtraPlayView,
    keys: SteeringKeys,
    private firstPill = new Steering(play),
  ) {
    super(play, view, keys, firstPill);
  }

  get name(): string {
    return `Player ${this.number}`;
  }

  get won(): boolean {
    return this.states.current.won;
  }

  /** Begins a turn, by holding its first pill back for a count of three. */
  countIn(words: string): void {
    this.states.changeTo(new CountingIn(this.play, words, this.firstPill));
  }

  halt(words: string): void {
    this.states.changeTo(new Halted(this.play, words));
  }

  /** Makes ready for another turn, at the viruses that are left. */
  reset(): void {
    this.play.sweep();
    this.firstPill = new Steering(this.play);
  }

  override tick(ms: number): void {
    super.tick(ms);
    this.view.tick(ms, this.states.current.falling);
  }

  override snapshot(): Omit<Snapshot, 'phase'> {
    return { ...super.snapshot(), score: this.play.score, lives: this.play.lives };
  }
}
