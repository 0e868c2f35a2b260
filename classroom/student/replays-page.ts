import { html, nothing, render, type TemplateResult } from 'lit-html';
import '../../framework/machinery/sketch/arcade.css';
import { pageData } from '../grader/pages/page-data.ts';
import { failureView } from '../grader/pages/failure-view.ts';
import type { ReplaysData } from './replays.ts';

const { title, lines, cause, only } = pageData<ReplaysData>();
const tests = lines.flatMap((line) => line.failures.map((failure) => ({ line, failure })));

function chooser(): TemplateResult {
  return html`<label class="row">
    Failed test
    <select @change=${({ target }: { target: HTMLSelectElement }) => show(target.selectedIndex)}>
      ${lines.map(
        ({ id, failures }) =>
          html`<optgroup label=${id}>
            ${failures.map(({ test }) => html`<option>${id}: ${test}</option>`)}
          </optgroup>`,
      )}
    </select>
  </label>`;
}

function testView(index: number): TemplateResult {
  const { line, failure } = tests[index] ?? {};
  if (cause !== undefined) {
    return html`<h2 class="bad">No test could be run</h2>
      <pre class="problem">${cause}</pre>`;
  }
  if (!line || !failure) {
    return html`<p class="good">
      ${only ? `No test of the line "${only}" fails. No other line was checked.` : 'No test fails.'}
    </p>`;
  }
  return html`${chooser()}
    <h2>${line.title} <small class="muted">${line.points} points</small></h2>
    ${line.hint ? html`<p><b>Hint:</b> ${line.hint}</p>` : nothing}
    <div class="card">${failureView(failure)}</div>`;
}

function show(index: number): void {
  render(
    html`<header class="masthead"><h1>${title}</h1></header>
      <main class="page">${testView(index)}</main>`,
    document.body,
  );
}

show(0);
