import { html, type TemplateResult } from 'lit-html';
import type { Puzzle } from '../../contract.ts';
import type { App } from '../app/app.ts';
import { puzzleOf } from '../formats/puzzle-code.ts';
import { topBar } from '../parts/bars.ts';
import { picture } from '../parts/picture.ts';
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

  constructor(app: App, codes: readonly string[]) {
    super(app);
    this.puzzles = codes.flatMap((code) => puzzleOf(code) ?? []);
  }

  protected override get parent(): string {
    return this.app.router.from;
  }

  view(): TemplateResult {
    const [first, second] = this.puzzles;
    if (!first) return this.menu(html`<p class="lead">This link holds no whole puzzle.</p>`);
    const isPaired =
      second && Math.max(first.board.length, first.board[0]?.length ?? 0) <= MAX_PAIRED_SIDE;
    return html`<div class="menu">
      ${topBar(this.title, this.parent, html`<button class="primary" @click=${() => print()}>Print</button>`)}
      <article class="paper">
        <h2>Binario</h2>
        <p>Fill each blank with X or O. ${rulesOf(first)}</p>
        <div class=${isPaired ? 'paired' : 'single'}>
          ${this.puzzles.map(({ board }) => picture(board))}
        </div>
      </article>
    </div>`;
  }
}
