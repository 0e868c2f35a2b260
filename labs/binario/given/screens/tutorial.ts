import { html, nothing, type TemplateResult } from 'lit-html';
import { TO } from '../app/addresses.ts';
import type { App } from '../app/app.ts';
import type { BoardGame } from '../canvas/board-game.ts';
import { boardLayout } from '../parts/board-layout.ts';
import { LAST_WORDS, LESSONS, TUTORIAL_PUZZLE } from '../play/lessons.ts';
import type { PuzzleInfo } from '../play/puzzle-info.ts';
import { PlayablePuzzle } from '../play/playable-puzzle.ts';
import { TutorialGate } from '../play/tutorial-gate.ts';
import { Screen } from './screen.ts';
import { Won } from './won.ts';

const INFO: PuzzleInfo = {
  puzzle: TUTORIAL_PUZZLE,
  title: 'Tutorial',
  difficulty: 'easy',
  parent: TO.home,
};

/** An ordinary puzzle on an ordinary board, with a gate between the two. */
export class Tutorial extends Screen {
  readonly name = 'tutorial';
  readonly title = INFO.title;
  override readonly pace = 'still';
  private readonly playable: PlayablePuzzle;
  private readonly gate: TutorialGate;
  private readonly board: BoardGame;
  private ms = 0;

  constructor(app: App) {
    super(app);
    this.playable = new PlayablePuzzle(TUTORIAL_PUZZLE, app.solution, () => this.moved());
    this.gate = new TutorialGate(this.playable, LESSONS);
    this.board = app.boardFor(this.gate);
  }

  override tick(ms: number): void {
    this.ms += ms;
  }

  view(): TemplateResult {
    const lesson = this.gate.spotlight;
    const index = lesson ? LESSONS.indexOf(lesson) : LESSONS.length;
    const panel = html`<div class="card lesson" role="status">
      <small>Step ${index + 1} of ${LESSONS.length + 1}</small>
      <p>${lesson?.words ?? LAST_WORDS}</p>
    </div>`;
    return boardLayout(INFO, nothing, this.board, panel);
  }

  private moved(): void {
    if (this.playable.isWon) {
      this.changeTo(new Won(this.app, INFO, this.board, Math.round(this.ms)));
    } else this.app.sound('move');
    this.app.refresh();
  }
}
