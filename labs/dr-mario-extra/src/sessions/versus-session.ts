import { Timer, type Control, type Graphics, type Input, type Size } from '#framework';
import { CANVAS } from '../../../dr-mario-basic/src/view/look.ts';
import type { Snapshot } from '../../contract.ts';
import type { ExtraSession } from './extra-session.ts';
import type { Round } from './round.ts';
import type { PlayerSession } from './player-session.ts';

const BREAK_MS = 2400;

/** Two players at once, round after round, until one of them has no life left. */
export class VersusSession implements ExtraSession {
  readonly size: Size = { width: 2 * CANVAS.width, height: CANVAS.height };
  /** A round ends when the rival says so, so its score would be no fair entry for the table. */
  readonly finalScores = [];
  private readonly breakTimer = Timer.once(BREAK_MS, () => this.moveOn());
  private readonly buttons: readonly Control[];
  private round: Round;
  private winner?: PlayerSession;

  constructor(
    private readonly newRound: (lives: readonly [number, number]) => Round,
    private readonly lives: number,
  ) {
    this.round = newRound([lives, lives]);
    this.buttons = this.round.players.flatMap(buttonsOf);
  }

  get finished(): boolean {
    return this.winner !== undefined;
  }

  get outcome(): string {
    const { winner, lives } = this;
    return winner ? `${winner.name} wins, ${lives} to ${lives - winner.play.lives}.` : '';
  }

  handle(input: Input): void {
    for (const player of this.round.players) player.handle(input);
  }

  tick(ms: number): void {
    this.round.tick(ms);
    if (this.round.over) this.breakTimer.tick(ms);
  }

  draw(g: Graphics): void {
    this.sideBySide(g, (player) => player.draw(g));
  }

  drawPill(g: Graphics): void {
    this.sideBySide(g, (player) => player.drawPill(g));
  }

  controls(): readonly Control[] {
    return this.buttons;
  }

  snapshot(): Omit<Snapshot, 'phase'> {
    const [first, second] = this.round.players;
    return { ...first.snapshot(), rival: second.snapshot(), winner: this.winner?.number };
  }

  private moveOn(): void {
    const [first, second] = this.round.players;
    if (first.play.lives === 0) this.winner = second;
    else if (second.play.lives === 0) this.winner = first;
    else this.round = this.newRound([first.play.lives, second.play.lives]);
    this.breakTimer.restart();
  }

  private sideBySide(g: Graphics, draw: (player: PlayerSession) => void): void {
    const [first, second] = this.round.players;
    draw(first);
    g.push();
    g.translate(CANVAS.width, 0);
    draw(second);
    g.pop();
  }
}

/** A player's buttons, marked as theirs. */
function buttonsOf(player: PlayerSession): Control[] {
  return player.controls().map((control) => ({
    ...control,
    label: `${player.name}: ${control.label}`,
    ...(control.kind === 'key' && { symbol: `${player.number} ${control.symbol}` }),
  }));
}
