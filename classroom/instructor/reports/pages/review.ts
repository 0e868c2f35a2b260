// The instructor's page about one student. The address's # says which of its views is shown.
import { html, nothing, render, type TemplateResult } from 'lit-html';
import { labelOf } from '../../results/outcome.ts';
import { gameFrame } from '../../../grader/pages/game-frame-view.ts';
import { pageData } from '../../../grader/pages/page-data.ts';
import { FRAME, type ReviewData, type ReviewPart } from '../report-data.ts';
import { diagramView, sourceView } from './exhibit-views.ts';
import { partView } from './part-view.ts';

const review = pageData<ReviewData>();
const parts = review.parts.filter(({ isAbsent }) => !isAbsent);
/** The game that is running. There is never more than one. */
let playing: { part: ReviewPart; frame: HTMLIFrameElement } | undefined;

const VIEWS: Record<string, (part: ReviewPart) => TemplateResult> = {
  Grade: (part) =>
    html`${partView(part)} ${part.looks.map((look) => html`<p><b>Worth a look.</b> ${look}</p>`)}`,
  Source: (part) => titled(part, part.sources.map(sourceView), 'No code was found.'),
  Diagram: (part) => titled(part, part.diagrams.map(diagramView), 'No diagram was found.'),
  Play: (part) => titled(part, [gameView(part)], ''),
};

function titled({ title }: ReviewPart, items: readonly unknown[], none: string): TemplateResult {
  return html`<h2>${title}</h2>
    ${items.length > 0 ? items : html`<p>${none}</p>`}`;
}

function gameView(part: ReviewPart): TemplateResult {
  const { game = part.cause ?? '' } = part;
  if (typeof game === 'string') return html`<p>${game}</p>`;
  if (playing?.part === part) return html`${playing.frame}`;
  const play = (): void => {
    const frame = gameFrame(Reflect.get(window, FRAME.global), game);
    frame.addEventListener('load', () => frame.focus(), { once: true });
    playing = { part, frame };
    show();
    frame.scrollIntoView({ block: 'nearest' });
  };
  return html`<p>The game runs in a sandboxed frame, with no network and no view of this page.</p>
    <button class="primary" @click=${play}>Run the game</button>`;
}

function show(): void {
  const names = Object.keys(VIEWS);
  const current = names.find((name) => `#${name.toLowerCase()}` === location.hash) ?? 'Grade';
  if (current !== 'Play') playing = undefined;
  render(
    html`<header class="masthead">
        <h1>${labelOf(review)} ${review.isLate ? html`<span class="tag">Late</span>` : nothing}</h1>
        <nav class="row" aria-label="This submission">
          ${names.map(
            (name) =>
              html`<a
                href="#${name.toLowerCase()}"
                aria-current=${name === current ? 'page' : nothing}
                >${name}</a
              >`,
          )}
          <a href="../reports/${encodeURIComponent(review.file)}.html">Report</a>
          <a href="../index.html">Class</a>
        </nav>
      </header>
      <main class="page">
        ${parts.map((part) => html`<section>${VIEWS[current]?.(part)}</section>`)}
      </main>`,
    document.body,
  );
}

window.addEventListener('hashchange', show);
show();
