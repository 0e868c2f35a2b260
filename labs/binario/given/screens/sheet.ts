import { html, nothing, type TemplateResult } from 'lit-html';
import type { Board, Puzzle, Verdict } from '../../contract.ts';
import type { App } from '../app/app.ts';
import { codeOf, puzzleOf } from '../formats/puzzle-code.ts';
import { topBar } from '../parts/bars.ts';
import { picture } from '../parts/picture.ts';
import { toggle } from '../parts/switches.ts';
import { rulesOf } from '../play/rule-words.ts';
import { Screen } from './screen.ts';

/** A wider board needs the whole width of the paper, to leave room for a pencil. */
const MAX_PAIRED_SIDE = 12;

/** Puzzles in black on white, as they will come out of the printer. */
export class Sheet extends Screen {
  readonly name = 'sheet';
  readonly title = 'Print';
  override readonly pace = 'still';
  private readonly puzzles: readonly Puzzle[];
  private verdicts?: readonly Verdict[];
  /** The sight of its answer would spoil a puzzle that is being played. */
  private readonly isInPlay: boolean;
  private hasAnswers: boolean;

  constructor(app: App, codes: readonly string[]) {
    super(app);
    this.puzzles = codes.flatMap((code) => puzzleOf(code) ?? []);
    this.isInPlay = this.puzzles.some((puzzle) => app.profile.bookmark(codeOf(puzzle)));
    this.hasAnswers = !this.isInPlay;
  }

  protected override get parent(): string {
    return this.app.router.from;
  }

  override enter(): void {
    if (!this.isInPlay) void this.solveAll();
  }

  view(): TemplateResult {
    const [first, second] = this.puzzles;
    if (!first) return this.menu(html`<p class="lead">This link holds no whole puzzle.</p>`);
    const isPaired =
      second && Math.max(first.board.length, first.board[0]?.length ?? 0) <= MAX_PAIRED_SIDE;
    const isSolving = this.hasAnswers && !this.verdicts;
    const button = html`<button class="primary" ?disabled=${isSolving} @click=${() => print()}>
      ${isSolving ? 'Solving…' : 'Print'}
    </button>`;
    const switchAnswers = (isOn: boolean): void => {
      this.hasAnswers = isOn;
      this.app.refresh();
    };
    return html`<div class="menu">
      ${topBar(this.title, this.parent, button)}
      <div class="card form" ?hidden=${this.isInPlay}>
        ${toggle('Answers', 'On a page of their own.', this.hasAnswers, switchAnswers)}
      </div>
      <article class="paper">
        <h2>Binario</h2>
        <p>Fill each blank with X or O. ${rulesOf(first)}</p>
        <div class=${isPaired ? 'paired' : 'single'}>
          ${this.puzzles.map(({ board }, index) => this.figure(index, board))}
        </div>
      </article>
      ${this.hasAnswers && this.verdicts ? this.answers(this.verdicts) : nothing}
    </div>`;
  }

  private answers(verdicts: readonly Verdict[]): TemplateResult {
    const figures = verdicts.map((verdict, index) =>
      verdict.solutions === 1
        ? this.figure(index, verdict.solution)
        : html`<p>No single answer to puzzle ${index + 1} was found.</p>`,
    );
    return html`<article class="paper answers">
      <h2>Answers</h2>
      <div class="paired">${figures}</div>
    </article>`;
  }

  private figure(index: number, board: Board): TemplateResult {
    return html`<figure>
      <figcaption>${this.puzzles.length > 1 ? index + 1 : nothing}</figcaption>
      ${picture(board)}
    </figure>`;
  }

  private async solveAll(): Promise<void> {
    this.verdicts = await Promise.all(this.puzzles.map((puzzle) => this.app.solver.solve(puzzle)));
    this.app.refresh();
  }
}
