import { STEP_MS, Timer } from '#framework';
import { DOWN } from '../bottle/direction.ts';
import type { Placed } from '../bottle/piece.ts';
import { Pill } from '../pill/pill.ts';
import { Checking } from './checking.ts';
import type { Play } from './play.ts';
import { PlayState } from './play-state.ts';

const HURRIED_ROW_MS = 2 * STEP_MS;

/** A new pill falls, and the player steers it until it settles. */
export class Steering extends PlayState {
  readonly name = 'steering';
  private readonly pill: Pill;
  private readonly gravity: Timer;
  private readonly hurry = new Timer(HURRIED_ROW_MS, () => this.fall());

  constructor(play: Play) {
    super(play);
    this.pill = new Pill(play.bottle, play.supply.take());
    this.gravity = new Timer(play.rules.rowMs(play.level, play.supply.taken), () => this.fall());
  }

  override get falling(): readonly Placed[] {
    return this.pill.placed;
  }

  override enter(): void {
    this.play.steerable.setSubject(this.pill);
    this.gravity.restart();
    this.hurry.restart();
  }

  override exit(): void {
    this.play.steerable.setSubject(undefined);
    this.gravity.stop();
    this.hurry.stop();
  }

  override tick(ms: number): void {
    if (this.pill.hurried) {
      // Letting go then leaves a whole row's time for a last move.
      this.gravity.restart();
      this.hurry.tick(ms);
    } else {
      this.gravity.tick(ms);
    }
  }

  private fall(): void {
    if (this.pill.move(DOWN)) return;
    this.play.land(this.pill);
    this.changeTo(new Checking(this.play));
  }
}
