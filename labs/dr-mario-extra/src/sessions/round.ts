import type { Seat } from './seat.ts';

/** Two bottles race. To cure yours, or to outlast the other, costs the rival a life. */
export class Round {
  private decided = false;

  constructor(readonly seats: readonly [Seat, Seat]) {
    for (const seat of seats) {
      const { hail } = this.rivalOf(seat).play;
      seat.play.events.add({ hear: (event) => event.kind === 'combo' && hail.add(event.colours) });
      seat.play.countIn('Go');
    }
  }

  get over(): boolean {
    return this.decided;
  }

  tick(ms: number): void {
    for (const seat of this.seats) seat.tick(ms);
    const beaten = this.seats.filter((seat) => seat.play.lost || this.rivalOf(seat).play.cured);
    const [loser] = beaten;
    if (!loser) return;

    this.decided = true;
    if (beaten.length > 1) {
      for (const { play } of this.seats) play.halt('A draw');
    } else {
      loser.play.loseLife();
      loser.play.halt(loser.play.lost ? 'Overflow!' : 'Too slow!');
      this.rivalOf(loser).play.halt('Round won!');
    }
  }

  private rivalOf(seat: Seat): Seat {
    return this.seats[seat === this.seats[0] ? 1 : 0];
  }
}
