// The instructor's page about the whole class.
import { html, nothing, render, type TemplateResult } from 'lit-html';
import '../../../../framework/machinery/sketch/arcade.css';
import type { ClassData, Row } from '../report-data.ts';
import { lineSharesView, spreadView } from './charts.ts';
import { queueView } from './queue.ts';
import './reports.css';
import { Roster } from './roster.ts';

/** What the desk adds to the page. */
export interface ClassTools {
  header(): unknown;
  top(): unknown;
  /** The rows that the marker has chosen to work on. */
  chosen(rows: readonly Row[]): Row[];
  overQueue(): unknown;
  overNotes(): unknown;
}

const ADVICE = html`<p class="muted">
  These stay out of the gradebook until you answer them. Run <code>arcade mark</code> on this
  folder, or edit overrides.csv in it and grade again.
</p>`;

function reteachView({ reteach }: ClassData): TemplateResult | typeof nothing {
  if (!reteach) return nothing;
  return html`<section class="card" id="reteach">
    <h2>What to reteach</h2>
    <ol>
      ${reteach.causes.map(
        ({ title, test, students }) =>
          html`<li>
            <b>${students} ${students === 1 ? 'student' : 'students'}:</b> ${title}
            <span class="muted">(${test})</span>
          </li>`,
      )}
    </ol>
    <p><a href=${reteach.address}>Project these</a>, each with an example, and with no names.</p>
  </section>`;
}

export class ClassPage {
  private readonly roster = new Roster(() => this.show());

  constructor(
    public data: ClassData,
    private readonly tools?: ClassTools,
  ) {}

  show(): void {
    const { tools } = this;
    const { labs, notes, files, similar, rows: everyone } = this.data;
    const rows = tools?.chosen(everyone) ?? everyone;
    const { length } = everyone;
    render(
      html`<header class="masthead">
          <h1>${labs.at(-1)?.title}: ${length} ${length === 1 ? 'student' : 'students'}</h1>
          ${similar ? html`<a href=${similar.address}>Similar code: ${similar.count}</a>` : nothing}
          ${tools ? tools.header() : files.map((name) => html`<a href=${name}>${name}</a>`)}
        </header>
        <main class="page">
          ${tools?.top()} ${queueView(labs, rows, tools ? tools.overQueue() : ADVICE)}
          ${
            notes.length > 0
              ? html`<section class="card" id="notes">
                  <h2>Notes</h2>
                  ${tools?.overNotes()} ${notes.map((note) => html`<p class="words">${note}</p>`)}
                </section>`
              : nothing
          }
          ${labs.map((_, index) => this.labView(rows, index))} ${reteachView(this.data)}
          ${this.roster.view(labs, rows)}
        </main>`,
      document.body,
    );
  }

  private labView(rows: readonly Row[], index: number): TemplateResult | typeof nothing {
    const { labs } = this.data;
    const parts = rows.flatMap((row) => row.parts[index] ?? []).filter(({ isAbsent }) => !isAbsent);
    const ran = parts.filter(({ status }) => status === 'graded');
    // What could not be run would only drag the figures down, until a person lets its score count.
    const scores = parts
      .filter(({ status, holds }) => status === 'graded' || holds.length === 0)
      .flatMap(({ score }) => score ?? []);
    const lab = labs[index];
    if (!lab || scores.length === 0) return nothing;
    const unmarked = parts.filter((part) => part.unmarked.length > 0).length;
    return html`<section class="halves">
      <div class="card">
        <h2>Scores${labs.length > 1 ? `: ${lab.title}` : ''}</h2>
        ${spreadView(scores, lab.max)}
        ${unmarked > 0 ? html`<p class="muted">Still without the lines that a person marks: ${unmarked}.</p>` : nothing}
      </div>
      <div class="card">
        <h2>Points earned on each line</h2>
        ${lineSharesView(lab, ran, (line) => this.roster.showThoseWhoLost(index, line))}
      </div>
    </section>`;
  }
}
