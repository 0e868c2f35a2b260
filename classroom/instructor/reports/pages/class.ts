// The instructor's page about the whole class.
import { html, nothing, render, type TemplateResult } from 'lit-html';
import '../../../../framework/sketch/arcade.css';
import { pageData } from '../../../grader/pages/page-data.ts';
import type { ClassData } from '../report-data.ts';
import { passRatesView, spreadView } from './charts.ts';
import { queueView } from './queue.ts';
import './reports.css';
import { Roster } from './roster.ts';

const { labs, rows, notes, files } = pageData<ClassData>();
const roster = new Roster(labs, rows, show);

function labView(index: number): TemplateResult | typeof nothing {
  const lab = labs[index];
  // What could not be run would only drag the figures down. It is in the queue.
  const graded = rows.flatMap(({ parts }) =>
    parts[index]?.status === 'graded' ? parts[index] : [],
  );
  if (!lab || graded.length === 0) return nothing;
  const scores = graded.flatMap(({ score }) => score ?? []);
  return html`<section class="halves">
    <div class="card">
      <h2>Scores${labs.length > 1 ? `: ${lab.title}` : ''}</h2>
      ${spreadView(scores, lab.max)}
    </div>
    <div class="card">
      <h2>Who passed each line</h2>
      ${passRatesView(lab, graded, (line) => roster.showThoseWhoLost(index, line))}
    </div>
  </section>`;
}

function show(): void {
  render(
    html`<header class="masthead">
        <h1>${labs.at(-1)?.title}: ${rows.length} ${rows.length === 1 ? 'student' : 'students'}</h1>
        ${files.map((name) => html`<a href=${name}>${name}</a>`)}
      </header>
      <main class="page">
        ${queueView(labs, rows)}
        ${
          notes.length > 0
            ? html`<section class="card">
                <h2>Notes</h2>
                ${notes.map((note) => html`<p>${note}</p>`)}
              </section>`
            : nothing
        }
        ${labs.map((_, index) => labView(index))} ${roster.view()}
      </main>`,
    document.body,
  );
}

show();
