import { html, nothing, type TemplateResult } from 'lit-html';
import type { LineScores, RubricScores, ScoreTable } from '../score-table.ts';
import { notesOf, verdictOf } from '../table-text.ts';

export function tableView(table: ScoreTable): TemplateResult {
  return html`<p class="verdict ${table.broken.length > 0 ? 'bad' : ''}">${verdictOf(table)}</p>
    ${notesOf(table).map((note) => html`<pre class="problem">${note}</pre>`)}
    <div class="rubrics">${table.rubrics.map(rubricView)}</div>`;
}

function rubricView({ title, max, basic, extra, lines }: RubricScores): TemplateResult {
  return html`<table>
    <caption>
      The rubric of ${title}
    </caption>
    <thead>
      <tr>
        <th scope="col">Line</th>
        <th scope="col">Basic</th>
        <th scope="col">Extra</th>
      </tr>
    </thead>
    <tbody>
      ${lines.map(lineView)}
    </tbody>
    <tfoot>
      <tr>
        <th scope="row">Total, of ${max}</th>
        <td>${basic.score ?? '?'}</td>
        <td>${extra.score ?? '?'}</td>
      </tr>
    </tfoot>
  </table>`;
}

function lineView({ id, title, points, basic, extra, broken, why }: LineScores): TemplateResult {
  const cell = (earned: number | null): TemplateResult => {
    if (earned === null) return html`<td>?</td>`;
    if (earned === points) return html`<td class="good">✓ ${earned}</td>`;
    return html`<td class="muted">✗ ${earned}</td>`;
  };
  return html`<tr class=${broken ? 'broken' : ''} data-line=${id}>
    <th scope="row">
      <code>${id}</code> ${title}
      ${broken ? html`<p><b class="bad">Broken.</b> ${why}</p>` : nothing}
    </th>
    ${cell(basic)} ${cell(extra)}
  </tr>`;
}
