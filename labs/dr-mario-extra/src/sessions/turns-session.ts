import { Timer, type Control, type Graphics, type Input } from '#framework';
import { CANVAS } from '../../../dr-mario-basic/src/view/look.ts';
import type { HighScore, Snapshot } from '../../contract.ts';
import type { ExtraSession } from './extra-session.ts';
import type { PlayerSession } from './player-session.ts';

const BREAK_MS = 1400;

/** Each lost life passes the keys to the next player. With only one, that is the solo game. */
export class TurnsSession implements ExtraSession {
  readonly size = CANVAS;
  private player: PlayerSession;
  /** Runs from a lost life until the next turn. */
  private breakTimer?: Timer;

  constructor(
    private readonly players: readonly [PlayerSession] | readonly [PlayerSession, PlayerSession],
  ) {
    this.player = players[0];
  }

  get finished(): boolean {
    return !this.breakTimer?.running && this.player.play.lives === 0;
  }

  get finalScores(): HighScore[] {
    return this.players
      .map(({ name, play }) => ({ name, score: play.score }))
      .toSorted((a, b) => b.score - a.score);
  }

  get outcome(): string {
    const [best, other] = this.finalScores;
    if (!best || !other) return `${this.player.outcome} Your score is ${this.player.play.score}.`;
    if (!this.finished) return `Given up, at ${best.score} to ${other.score}.`;
    if (best.score === other.score) return `A draw, at ${best.score} each.`;
    return `${best.name} wins, ${best.score} to ${other.score}.`;
  }

  handle(input: Input): void {
    this.player.handle(input);
  }

  tick(ms: number): void {
    this.breakTimer?.tick(ms);
    this.player.tick(ms);
    if (!this.player.finished) return;
    this.player.play.loseLife();
    this.player.halt(this.player.play.lives > 0 ? 'Overflow!' : 'No lives left');
    this.breakTimer = Timer.once(BREAK_MS, () => this.handOver());
  }

  draw(g: Graphics): void {
    this.player.draw(g);
  }

  drawPill(g: Graphics): void {
    this.player.drawPill(g);
  }

  controls(): readonly Control[] {
    return this.player.controls();
  }

  snapshot(): Omit<Snapshot, 'phase'> {
    return { ...this.player.snapshot(), player: this.player.number };
  }

  private handOver(): void {
    const other = this.players.find((player) => player !== this.player);
    const next = other ?? this.player;
    if (next.play.lives === 0) return;
    this.player = next;
    // The second player's first turn finds their bottle untouched.
    if (next.play.bottle.overflowing) next.reset();
    next.countIn(other ? next.name : 'Next life');
  }
}
