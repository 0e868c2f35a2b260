import { html, nothing, type TemplateResult } from 'lit-html';
import { Timer } from '#framework';
import type { Generated, PuzzleRequest } from '../../contract.ts';
import { TO } from '../app/addresses.ts';
import { codeOf, sizeIn } from '../formats/puzzle-code.ts';
import { bookmarkCard } from '../parts/bookmark-card.ts';
import { icon } from '../parts/icons.ts';
import { picture } from '../parts/picture.ts';
import { capitalised, clock } from '../parts/words.ts';
import { Screen } from './screen.ts';

const DATE_CHECK_MS = 500;

/** Today's three puzzles. It looks at the date and counts no hours, so clock changes can't fool it. */
export class Daily extends Screen {
  readonly name = 'daily';
  readonly title = 'Daily puzzles';
  private date = '';
  private puzzles?: readonly (readonly [PuzzleRequest, Generated])[];
  private readonly dateTimer = new Timer(DATE_CHECK_MS, () => void this.keepUpToDate());

  override enter(): void {
    void this.keepUpToDate();
  }

  override tick(ms: number): void {
    this.dateTimer.tick(ms);
  }

  view(): TemplateResult {
    if (!this.puzzles) {
      return this.menu(html`<p class="lead" role="status">Making today's puzzles…</p>`);
    }
    const today = this.puzzles.flatMap(([, made]) => ('puzzle' in made ? codeOf(made.puzzle) : []));
    const earlier = this.app.profile.unfinished.filter(
      ({ parent, code }) => parent === TO.daily && !today.includes(code),
    );
    return this.menu(
      html`<p class="lead">
          <time datetime=${this.date}>${this.dateIn({ weekday: 'long', month: 'long' })}</time>
          <small>The same for everyone, and new at midnight.</small>
        </p>
        ${this.puzzles.map(([request, made]) => this.card(request, made))}
        ${earlier.length > 0 ? html`<h2>From other days</h2>` : nothing}
        ${earlier.map(bookmarkCard)}`,
    );
  }

  private card({ difficulty, variants }: PuzzleRequest, made: Generated): TemplateResult {
    if ('refusal' in made) return html`<p class="card problem">${made.refusal}</p>`;
    const { puzzle } = made;
    const { router, profile } = this.app;
    const code = codeOf(puzzle);
    const bestMs = profile.progress.bestMs[code];
    const title = `Daily, ${this.dateIn({ month: 'short' })}`;
    const isBegun = profile.unfinished.some((bookmark) => bookmark.code === code);
    return html`<button
      class="tile ${bestMs === undefined ? 'usable' : 'finished'}"
      @click=${() => router.play({ puzzle, title, difficulty, parent: TO.daily })}
    >
      ${picture(puzzle.board)}
      <span class="words">
        <b>${capitalised(difficulty)}</b>
        <span>${[sizeIn(code), ...variants].join(', ')}</span>
        <span class="status">
          ${bestMs === undefined ? (isBegun ? 'Continue' : 'Play') : html`${icon('done')} Solved in ${clock(bestMs)}`}
        </span>
      </span>
    </button>`;
  }

  private dateIn(style: Intl.DateTimeFormatOptions): string {
    return new Date(this.date).toLocaleDateString('en-GB', {
      ...style,
      day: 'numeric',
      timeZone: 'UTC',
    });
  }

  private async keepUpToDate(): Promise<void> {
    const { services, solution, solver } = this.app;
    const date = services.today();
    if (date === this.date) return;
    this.date = date;
    this.puzzles = undefined;
    this.app.refresh();
    const jobs = solution
      .dailyRequests(date)
      .map(async (request) => [request, await solver.generate(request)] as const);
    const puzzles = await Promise.all(jobs);
    if (date === this.date) this.puzzles = puzzles;
    this.app.refresh();
  }
}
