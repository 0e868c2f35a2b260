import { html, nothing, type TemplateResult } from 'lit-html';
import { TO } from '../app/addresses.ts';
import type { App } from '../app/app.ts';
import type { BoardGame } from '../canvas/board-game.ts';
import { tableLayout } from '../parts/table-layout.ts';
import { LAST_WORDS, LESSONS, TUTORIAL_PUZZLE } from '../play/lessons.ts';
import type { Occasion } from '../play/occasion.ts';
import { Table } from '../play/table.ts';
import { TutorialGate } from '../play/tutorial-gate.ts';
import { Screen } from './screen.ts';
import { Won } from './won.ts';

const OCCASION: Occasion = {
  puzzle: TUTORIAL_PUZZLE,
  title: 'Tutorial',
  difficulty: 'easy',
  parent: TO.home,
};

/** An ordinary puzzle on an ordinary board, with a gate between the two. */
export class Tutorial extends Screen {
  readonly name = 'tutorial';
  readonly title = OCCASION.title;
  override readonly pace = 'still';
  private readonly table: Table;
  private readonly gate: TutorialGate;
  private readonly board: BoardGame;
  private ms = 0;

  constructor(app: App) {
    super(app);
    this.table = new Table(TUTORIAL_PUZZLE, app.solution, () => this.moved());
    this.gate = new TutorialGate(this.table, LESSONS);
    this.board = app.boardFor(this.gate);
  }

  override tick(ms: number): void {
    this.ms += ms;
  }

  view(): TemplateResult {
    const lesson = this.gate.spotlight;
    const step = lesson ? LESSONS.indexOf(lesson) : LESSONS.length;
    const panel = html`<div class="card lesson" role="status">
      <small>Step ${step + 1} of ${LESSONS.length + 1}</small>
      <p>${lesson?.words ?? LAST_WORDS}</p>
    </div>`;
    return tableLayout(OCCASION, nothing, this.board, panel);
  }

  private moved(): void {
    if (this.table.isWon) {
      this.changeTo(new Won(this.app, OCCASION, this.board, Math.round(this.ms)));
    } else this.app.sound('move');
    this.app.refresh();
  }
}
