import { Action, type Control, type Graphics, type Input } from '#framework';
import { GameOver } from '../../../dr-mario-basic/src/phases/game-over.ts';
import type { ExtraFactory } from '../extra-factory.ts';
import type { ExtraSession } from '../sessions/extra-session.ts';
import { drawResultsScreen } from '../view/results-screen.ts';

const MENU = new Action('menu', 'Backspace');

/** How the game went, with the high scores if it counted for them. */
export class Results extends GameOver {
  constructor(
    protected override readonly factory: ExtraFactory,
    protected override readonly session: ExtraSession,
  ) {
    super(factory, session);
  }

  override handle(input: Input): void {
    if (MENU.isIn(input)) this.changeTo(this.factory.welcome());
    else super.handle(input);
  }

  override tick(ms: number): void {
    this.factory.painter.tick(ms);
  }

  override draw(g: Graphics): void {
    const { session, factory } = this;
    const scores = session.finalScores.length > 0 ? factory.highScores : undefined;
    session.draw(g);
    drawResultsScreen(g, this.size, factory.painter, factory.advice, session.outcome, scores);
  }

  override controls(): readonly Control[] {
    return [...this.factory.highScores.controls(), ...super.controls(), MENU.button('Menu')];
  }
}
