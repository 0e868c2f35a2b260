// The page that a student is sent. It runs none of their code.
import { html, nothing, render } from 'lit-html';
import { labelOf, totalOf } from '../../results/outcome.ts';
import { pageData } from '../../../grader/pages/page-data.ts';
import type { ReportData, ReportPart } from '../report-data.ts';
import { partView, scoreView } from './part-view.ts';

const report = pageData<ReportData>();
document.querySelector('#without-script')?.remove();

function labView(part: ReportPart): unknown {
  if (!part.isAbsent) return [scoreView(part), partView(part)];
  return html`<h2>${part.title}</h2>
    <p>This lab was not handed in.</p>`;
}

render(
  html`<header class="masthead">
      <h1>${labelOf(report)}</h1>
      ${report.isLate ? html`<span class="tag">Late</span>` : nothing}
      ${report.parts.length > 1 ? html`<b>Total: ${totalOf(report) ?? 'none yet'}</b>` : nothing}
    </header>
    <main class="page">
      ${report.handIn ? html`<p class="muted">${report.handIn.text}</p>` : nothing}
      ${report.parts.map((part) => html`<section>${labView(part)}</section>`)}
    </main>`,
  document.body,
);
