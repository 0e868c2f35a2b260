import { Action, type Control, type Graphics, type Input } from '#framework';
import { GameOver } from '../../../dr-mario-basic/src/phases/game-over.ts';
import type { ExtraCabinet } from '../extra-cabinet.ts';
import type { ExtraSession } from '../sessions/extra-session.ts';
import { drawResultsScreen } from '../view/results-screen.ts';
import { noticeOf } from './notice.ts';

const MENU = new Action('menu', 'Backspace');

/** How the game went, with the high scores if it counted for them. */
export class Results extends GameOver {
  constructor(
    protected override readonly cabinet: ExtraCabinet,
    protected override readonly session: ExtraSession,
  ) {
    super(cabinet, session);
  }

  override handle(input: Input): void {
    if (MENU.isIn(input)) this.changeTo(this.cabinet.welcome());
    else super.handle(input);
  }

  override tick(ms: number): void {
    this.cabinet.painter.tick(ms);
  }

  override draw(g: Graphics): void {
    const { session, cabinet } = this;
    const scores = session.finalScores.length > 0 ? cabinet.highScores : undefined;
    session.draw(g);
    drawResultsScreen(g, this.size, cabinet.painter, session.outcome, scores);
  }

  override controls(): readonly Control[] {
    return [...noticeOf(this.cabinet.highScores), ...super.controls(), MENU.button('Menu')];
  }
}
