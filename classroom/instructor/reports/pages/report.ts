// The page that a student is sent. It runs none of their code.
import { html, nothing, render } from 'lit-html';
import { labelOf, totalOf } from '../../results/outcome.ts';
import { pageData } from '../../../grader/pages/page-data.ts';
import type { ReportData } from '../report-data.ts';
import { partView } from './part-view.ts';

const report = pageData<ReportData>();
document.querySelector('#without-script')?.remove();

render(
  html`<header class="masthead">
      <h1>${labelOf(report)}</h1>
      ${report.isLate ? html`<span class="tag">Late</span>` : nothing}
      ${report.parts.length > 1 ? html`<b>Total: ${totalOf(report) ?? 'none yet'}</b>` : nothing}
    </header>
    <main class="page">
      ${report.handIn ? html`<p class="muted">${report.handIn.text}</p>` : nothing}
      ${report.parts.map((part) => html`<section>${partView(part)}</section>`)}
    </main>`,
  document.body,
);
