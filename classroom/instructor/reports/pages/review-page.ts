// The instructor's page about one student. The address's # says which of its views is shown.
import { html, nothing, render, type TemplateResult } from 'lit-html';
import { gameFrame } from '../../../grader/pages/game-frame-view.ts';
import { labelOf } from '../../results/outcome.ts';
import { ADJUSTMENT, RELEASE } from '../../results/rulings.ts';
import { FRAME, reportPartOf, type ReviewData, type ReviewPart } from '../report-data.ts';
import { askedClassesView } from './asked-classes.ts';
import { diagramsView, pictureAddress } from './exhibit-views.ts';
import { partView, scoreView } from './part-view.ts';
import './review.css';
import { sourcesView, type SourceTools } from './source-view.ts';

/** What the desk adds to the page. */
export interface ReviewTools extends SourceTools {
  header(): unknown;
  panel(): unknown;
  inLine(part: ReviewPart, id: string): unknown;
  inRow(part: ReviewPart, id: string): unknown;
  belowTable(part: ReviewPart): unknown;
  /** The student's diagram, set against their code. */
  design(part: ReviewPart): unknown;
  /** Questions about the student's own code. */
  talk(part: ReviewPart): unknown;
  comparisonAddress(part: ReviewPart): string;
}

export const VIEWS = ['Grade', 'Source', 'Diagram', 'Play', 'Questions'] as const;
type View = (typeof VIEWS)[number];

export class ReviewPage {
  /** The game that is running. There is never more than one. */
  private playing?: { lab: string; frame: HTMLIFrameElement };
  /** By lab. A line stays here once it is answered, so that it doesn't move from under the marker. */
  private readonly asked = new Map<string, Set<string>>();
  /** The lab that is held, or else the one that was asked for. It is shown first. */
  private firstLab?: string;

  constructor(
    public review: ReviewData,
    private readonly tools?: ReviewTools,
  ) {}

  get parts(): ReviewPart[] {
    const parts = this.review.parts.filter(({ isAbsent }) => !isAbsent);
    return parts.toSorted(
      (a, b) => Number(b.lab === this.firstLab) - Number(a.lab === this.firstLab),
    );
  }

  get view(): View {
    return VIEWS.find((name) => location.hash.startsWith(`#${name.toLowerCase()}`)) ?? 'Grade';
  }

  open(): void {
    const { parts } = this;
    this.firstLab = (parts.findLast(({ questions }) => questions.length > 0) ?? parts.at(-1))?.lab;
    const arrive = (): void => {
      this.show();
      const place = document.querySelector(`[data-address="${CSS.escape(location.hash)}"]`);
      if (place) place.scrollIntoView();
      else scrollTo(0, 0);
    };
    addEventListener('hashchange', arrive);
    arrive();
  }

  /** Brings a line to the top of the grade, where it can be set. */
  ask({ lab }: ReviewPart, ids: readonly string[]): string[] {
    const asked = new Set([...(this.asked.get(lab) ?? []), ...ids]);
    this.asked.set(lab, asked);
    return [...asked];
  }

  show(): void {
    const { review, tools, view } = this;
    if (view !== 'Play') this.playing = undefined;
    const link = (name: View): TemplateResult =>
      html`<a href="#${name.toLowerCase()}" aria-current=${name === view ? 'page' : nothing}
        >${name}</a
      >`;
    const title = ({ title: text }: ReviewPart): unknown =>
      this.parts.length > 1 && (tools || view !== 'Grade') ? html`<h2>${text}</h2>` : nothing;
    render(
      html`<header class="masthead review">
          <h1>
            ${labelOf(review)} ${review.isLate ? html`<span class="tag">Late</span>` : nothing}
            ${review.section ? html`<span class="tag muted">${review.section}</span>` : nothing}
          </h1>
          <nav class="row" aria-label="This submission">
            ${VIEWS.filter((name) => tools || name !== 'Questions').map(link)}
            <a href="../reports/${encodeURIComponent(review.file)}.html">Report</a>
            <a href="../index.html">Class</a>
          </nav>
          ${tools?.header()}
        </header>
        <div class=${tools ? 'desk' : 'alone'}>
          ${tools?.panel()}
          <main class="page">
            ${review.handIn && view === 'Grade' ? html`<p class="muted">${review.handIn.text}</p>` : nothing}
            ${this.parts.map((part) => html`<section>${title(part)} ${this.viewOf(part)}</section>`)}
          </main>
        </div>`,
      document.body,
    );
  }

  private viewOf(part: ReviewPart): unknown {
    switch (this.view) {
      case 'Grade':
        return this.gradeView(part);
      case 'Source':
        return part.sources.length > 0
          ? sourcesView(part, this.tools)
          : html`<p>No code was found.</p>`;
      case 'Diagram':
        return html`${this.tools?.design(part) ?? namesView(part)} ${diagramsView(part.diagrams)}`;
      case 'Play':
        return this.gameView(part);
      case 'Questions':
        return this.tools?.talk(part);
    }
  }

  private gradeView(part: ReviewPart): TemplateResult {
    const { tools } = this;
    const report = { ...reportPartOf(part), holds: part.holds.slice(0, part.questions.length) };
    const held = part.questions.flatMap(({ lines = [] }) => lines);
    const suggested = part.lines
      .map(({ id }) => id)
      .filter((id) => part.looks.some((look) => look.startsWith(`${id}: `)));
    const stale = part.overrides.filter(
      ({ line, isStale }) => isStale && ![ADJUSTMENT, RELEASE].includes(line),
    );
    const before = (id: string): unknown =>
      stale
        .filter(({ line }) => line === id)
        .map(
          ({ by = 'overrides.csv', points }) =>
            html`<p class="held">
              Was set to ${points} by ${by}. That is out of date, and not counted.
            </p>`,
        );
    const asked = this.ask(part, [
      ...held,
      ...stale.map(({ line }) => line),
      ...part.unmarked,
      ...(tools ? suggested : []),
    ]);
    const looks = part.looks.map((look) => html`<p><b>Worth a look.</b> ${look}</p>`);
    const lines = partView(report, {
      asked,
      inLine: (id) => {
        const line = part.lines.find((each) => each.id === id);
        return html`${before(id)}
        ${line?.guide ? html`<p class="words">${line.guide}</p>` : nothing}
        ${id === 'uml' && !line ? html`<a href="#diagram">See it</a>` : nothing}
        ${tools?.inLine(part, id)}
        ${line && asked.includes(id) ? askedClassesView(part, line, tools) : nothing}`;
      },
      inRow: tools && ((id) => [tools.inRow(part, id), before(id)]),
      pictureOf: (name) => {
        const found = part.diagrams.find(
          ({ path }) => path === `${part.lab}/${name.replace(/^\.\//, '')}`,
        );
        return found && pictureAddress(found);
      },
    });
    return html`${tools ? nothing : [scoreView(report), looks]} ${this.comparisonView(part)}
    ${lines} ${tools?.belowTable(part)}`;
  }

  private comparisonView(part: ReviewPart): unknown {
    if (!part.broken) return nothing;
    const address = this.tools?.comparisonAddress(part);
    return html`<div class="card item">
      ${
        part.broken.length === 0
          ? html`<span class="good">✓</span> It passes every line that the basic build passes.`
          : html`<b class="bad">It fails lines that the basic build passes.</b>`
      }
      ${
        address
          ? html`<a href=${address} target="_blank">Compare the two builds</a>`
          : html`<span class="muted"><code>arcade mark</code> compares the two builds.</span>`
      }
      ${part.broken.map(({ id, title, why }) => html`<p>${title} <code class="muted">${id}</code><br /><span class="muted">${why}</span></p>`)}
    </div>`;
  }

  private gameView({ lab, cause, game = cause ?? '' }: ReviewPart): TemplateResult {
    if (typeof game === 'string') return html`<p>${game}</p>`;
    if (this.playing?.lab === lab) return html`${this.playing.frame}`;
    const play = (): void => {
      const frame = gameFrame(Reflect.get(window, FRAME.global)[lab], game);
      frame.addEventListener('load', () => frame.focus(), { once: true });
      this.playing = { lab, frame };
      this.show();
      frame.scrollIntoView({ block: 'nearest' });
    };
    return html`<p>The game runs in a sandboxed frame, with no network and no view of this page.</p>
      <button class="primary" @click=${play}>Run the game</button>`;
  }
}

/** The full comparison takes the compiler, which a page from the disk can't start. */
function namesView({ diagramSummary, lab }: ReviewPart): TemplateResult {
  return html`<p>${diagramSummary}</p>
    <p class="muted">
      To set the diagram beside the code, run <code>arcade mark</code> on this class's folder.
      <code>arcade uml ${lab} --compare &lt;zip&gt;</code> prints how they differ.
    </p>`;
}
