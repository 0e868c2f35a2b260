import type { PlayerSession } from './player-session.ts';

/** Two bottles race. To cure yours, or to outlast the other, costs the rival a life. */
export class Round {
  private decided = false;

  constructor(readonly players: readonly [PlayerSession, PlayerSession]) {
    for (const player of players) {
      player.play.events.add(this.rivalOf(player).play.garbage);
      player.countIn('Go');
    }
  }

  get over(): boolean {
    return this.decided;
  }

  tick(ms: number): void {
    for (const player of this.players) player.tick(ms);
    const beaten = this.players.filter((player) => player.finished || this.rivalOf(player).won);
    const [loser] = beaten;
    if (!loser) return;

    this.decided = true;
    if (beaten.length > 1) {
      for (const player of this.players) player.halt('A draw');
    } else {
      loser.play.loseLife();
      loser.halt(loser.finished ? 'Overflow!' : 'Too slow!');
      this.rivalOf(loser).halt('Round won!');
    }
  }

  private rivalOf(player: PlayerSession): PlayerSession {
    return this.players[player === this.players[0] ? 1 : 0];
  }
}
