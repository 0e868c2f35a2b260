import { Timer, type Control, type Graphics, type Input, type Size } from '#framework';
import { CANVAS } from '../../../dr-mario-basic/src/view/look.ts';
import type { Snapshot } from '../../contract.ts';
import type { ExtraSession } from './extra-session.ts';
import type { Round } from './round.ts';
import type { Seat } from './seat.ts';

const INTERVAL_MS = 2400;

/** Two players at once, round after round, until one of them has no life left. */
export class VersusSession implements ExtraSession {
  readonly size: Size = { width: 2 * CANVAS.width, height: CANVAS.height };
  /** A round ends when the rival says so, so its score would be no fair entry for the table. */
  readonly finalScores = [];
  private readonly interval = new Timer(INTERVAL_MS, () => this.moveOn());
  private readonly buttons: readonly Control[];
  private round: Round;
  private winner?: Seat;

  constructor(
    private readonly newRound: (lives: readonly [number, number]) => Round,
    private readonly lives: number,
  ) {
    this.round = newRound([lives, lives]);
    this.buttons = this.round.seats.flatMap(buttonsOf);
  }

  get finished(): boolean {
    return this.winner !== undefined;
  }

  get outcome(): string {
    const { winner, lives } = this;
    return winner ? `${winner.name} wins, ${lives} to ${lives - winner.play.lives}.` : '';
  }

  handle(input: Input): void {
    for (const seat of this.round.seats) seat.handle(input);
  }

  tick(ms: number): void {
    this.round.tick(ms);
    if (this.round.over) this.interval.tick(ms);
  }

  draw(g: Graphics): void {
    this.sideBySide(g, (seat) => seat.draw(g));
  }

  drawPill(g: Graphics): void {
    this.sideBySide(g, (seat) => seat.drawPill(g));
  }

  controls(): readonly Control[] {
    return this.buttons;
  }

  snapshot(): Omit<Snapshot, 'phase'> {
    const [first, second] = this.round.seats;
    return { ...first.snapshot(), rival: second.snapshot(), winner: this.winner?.player };
  }

  private moveOn(): void {
    const [first, second] = this.round.seats;
    if (first.play.lives === 0) this.winner = second;
    else if (second.play.lives === 0) this.winner = first;
    else this.round = this.newRound([first.play.lives, second.play.lives]);
  }

  private sideBySide(g: Graphics, draw: (seat: Seat) => void): void {
    const [first, second] = this.round.seats;
    draw(first);
    g.translate(CANVAS.width, 0);
    draw(second);
    g.translate(-CANVAS.width, 0);
  }
}

/** A seat's buttons, marked as that player's. */
function buttonsOf(seat: Seat): Control[] {
  return seat.controls().map((control) => ({
    ...control,
    label: `${seat.name}: ${control.label}`,
    ...(control.kind === 'key' && { symbol: `${seat.player} ${control.symbol}` }),
  }));
}
