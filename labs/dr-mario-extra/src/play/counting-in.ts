import { Timer } from '#framework';
import type { Piece } from '../../../dr-mario-basic/src/bottle/piece.ts';
import type { Steering } from '../../../dr-mario-basic/src/play/steering.ts';
import { PlayState } from '../../../dr-mario-basic/src/play/play-state.ts';
import type { ExtraPlay } from './extra-play.ts';

const BEATS = 3;
const BEAT_MS = 600;

/** Three, two, one: time to find the keys and read the bottle. */
export class CountingIn extends PlayState {
  readonly name = 'counting in';
  private readonly timer = Timer.once(BEAT_MS, () => this.count());
  private beatsLeft = BEATS;

  constructor(
    protected override readonly play: ExtraPlay,
    private readonly words: string,
    private readonly next: Steering,
  ) {
    super(play);
  }

  override get announcement(): string {
    return `${this.words} in ${this.beatsLeft}`;
  }

  /** The pill that is held back has left the supply already. */
  override get upcoming(): readonly Piece[] {
    return this.next.falling.map(({ piece }) => piece);
  }

  override enter(): void {
    this.play.events.announce({ kind: 'counted' });
  }

  override tick(ms: number): void {
    this.timer.tick(ms);
  }

  private count(): void {
    this.beatsLeft--;
    this.play.events.announce({ kind: this.beatsLeft > 0 ? 'counted' : 'go' });
    if (this.beatsLeft === 0) this.changeTo(this.next);
    else this.timer.restart();
  }
}
