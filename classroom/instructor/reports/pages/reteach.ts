// The page to project in class. It has no student's name, and no link to a page that has one.
import { html, nothing, render, type TemplateResult } from 'lit-html';
import '../../../../framework/machinery/sketch/arcade.css';
import { failureView } from '../../../grader/pages/failure-view.ts';
import { pageData } from '../../../grader/pages/page-data.ts';
import type { ReteachData, ShownCause } from '../reteach.ts';
import './reports.css';

const { causes, classSize } = pageData<ReteachData>();

function causeView(cause: ShownCause, index: number): TemplateResult {
  const { title, test, hint, students, example } = cause;
  return html`<details class="card" ?open=${index === 0}>
    <summary><b>${students} of ${classSize}</b> ${title}</summary>
    ${hint ? html`<p><b>Hint:</b> ${hint}</p>` : nothing}
    ${example ? failureView(example) : html`<p class="muted">Test: ${test}. No example is shown, as it might name its author.</p>`}
  </details>`;
}

render(
  html`<header class="masthead"><h1>What went wrong most often</h1></header>
    <main class="page">${causes.map(causeView)}</main>`,
  document.body,
);
