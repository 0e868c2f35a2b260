import { html, nothing, type TemplateResult } from 'lit-html';
import type { App } from '../app/app.ts';
import type { BoardGame } from '../canvas/board-game.ts';
import { boardLayout } from '../parts/board-layout.ts';
import type { Lesson } from '../play/lessons.ts';
import { PlayablePuzzle } from '../play/playable-puzzle.ts';
import type { PuzzleInfo } from '../play/puzzle-info.ts';
import { breachWords } from '../play/rule-words.ts';
import { TutorialGate } from '../play/tutorial-gate.ts';
import { Screen } from './screen.ts';
import { Won } from './won.ts';

/** A lesson is an ordinary puzzle on an ordinary board, with a gate between the two. */
export class Tutorial extends Screen {
  readonly name = 'tutorial';
  readonly title: string;
  override readonly pace = 'still';
  private readonly info: PuzzleInfo;
  private readonly playable: PlayablePuzzle;
  private readonly gate: TutorialGate;
  private readonly board: BoardGame;
  private ms = 0;

  constructor(
    app: App,
    private readonly lesson: Lesson,
  ) {
    super(app);
    const { title, puzzle, steps } = lesson;
    this.title = title;
    this.info = { puzzle, title, difficulty: 'easy', parent: app.router.from };
    this.playable = new PlayablePuzzle(puzzle, app.solution, () => this.moved());
    this.gate = new TutorialGate(this.playable, steps);
    this.board = app.boardFor(this.gate);
    this.board.fit();
  }

  protected override get parent(): string {
    return this.info.parent;
  }

  override tick(ms: number): void {
    this.ms += ms;
  }

  view(): TemplateResult {
    const { steps, lastWords } = this.lesson;
    const step = this.gate.spotlight;
    const index = step ? steps.indexOf(step) : steps.length;
    const [breach] = this.playable.isFull ? this.playable.breaches : [];
    const panel = html`<div class="card lesson" role="status">
      <small>Step ${index + 1} of ${steps.length + 1}</small>
      <p>
        ${step?.words ?? (breach ? `Not quite. ${breachWords(breach)}` : lastWords)}
        <span class="keyboard-only">${step?.keys}</span>
      </p>
    </div>`;
    return boardLayout(this.info, nothing, this.board, panel);
  }

  private moved(): void {
    const { app, playable } = this;
    if (playable.isWon) {
      this.changeTo(new Won(app, this.info, this.board, playable.board, Math.round(this.ms)));
    } else app.sound('move');
    app.refresh();
  }
}
