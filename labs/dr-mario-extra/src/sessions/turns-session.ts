import { Timer, type Control, type Graphics, type Input } from '#framework';
import { CANVAS } from '../../../dr-mario-basic/src/view/look.ts';
import type { HighScore, Snapshot } from '../../contract.ts';
import type { ExtraSession } from './extra-session.ts';
import type { Seat } from './seat.ts';

const MOURNING_MS = 1400;

/** Each lost life passes the keys to the next seat. With only one seat, that is the solo game. */
export class TurnsSession implements ExtraSession {
  readonly size = CANVAS;
  private readonly mourning = new Timer(MOURNING_MS, () => this.handOver());
  private seat: Seat;

  constructor(private readonly seats: readonly [Seat] | readonly [Seat, Seat]) {
    this.seat = seats[0];
    this.mourning.stop();
  }

  get finished(): boolean {
    return !this.mourning.running && this.seat.play.lives === 0;
  }

  get finalScores(): HighScore[] {
    return this.seats
      .map(({ name, play }) => ({ name, score: play.score }))
      .toSorted((a, b) => b.score - a.score);
  }

  get outcome(): string {
    const [best, other] = this.finalScores;
    if (!best || !other) return `${this.seat.outcome} Your score is ${this.seat.play.score}.`;
    if (best.score === other.score) return `A draw, at ${best.score} each.`;
    return `${best.name} wins, ${best.score} to ${other.score}.`;
  }

  handle(input: Input): void {
    this.seat.handle(input);
  }

  tick(ms: number): void {
    this.mourning.tick(ms);
    this.seat.tick(ms);
    const { play } = this.seat;
    if (!play.lost) return;
    play.loseLife();
    play.halt(play.lives > 0 ? 'Overflow!' : 'No lives left');
    this.mourning.restart();
  }

  draw(g: Graphics): void {
    this.seat.draw(g);
  }

  drawPill(g: Graphics): void {
    this.seat.drawPill(g);
  }

  controls(): readonly Control[] {
    return this.seat.controls();
  }

  snapshot(): Omit<Snapshot, 'phase'> {
    return { ...this.seat.snapshot(), player: this.seat.player };
  }

  private handOver(): void {
    this.mourning.stop();
    const other = this.seats.find((seat) => seat !== this.seat);
    const next = other ?? this.seat;
    if (next.play.lives === 0) return;
    this.seat = next;
    // The second player's first turn finds their bottle untouched.
    if (next.play.bottle.overflowing) next.play.tryAgain();
    next.play.countIn(other ? next.name : 'Next life');
  }
}
