import { html, nothing, type TemplateResult } from 'lit-html';
import { labelOf } from '../../results/outcome.ts';
import { isWaiting, stageOf, type ClassLab, type Row, type Stage } from '../report-data.ts';

export function reviewAddress({ file }: Pick<Row, 'file'>, view = 'grade'): string {
  return `review/${encodeURIComponent(file)}.html#${view}`;
}

/** What needs a person: the grades that are held, then suggested looks, then the unmarked. */
export function queueView(
  labs: readonly ClassLab[],
  rows: readonly Row[],
  advice: unknown,
): TemplateResult {
  function itemView(row: Row): TemplateResult {
    const reasons = row.parts.flatMap(({ holds, looks, unmarked }, index) =>
      [
        ...(stageOf(row) === 'held' ? holds : looks),
        ...(unmarked.length > 0 ? [`To mark: ${unmarked.join(', ')}.`] : []),
      ].map((reason) => (labs.length > 1 ? `${labs[index]?.title}: ${reason}` : reason)),
    );
    return html`<li>
      <div>
        <a href=${reviewAddress(row)}>${labelOf(row)}</a>
        ${row.assigned ? html`<span class="muted">for ${row.assigned}</span>` : nothing}
      </div>
      <div>${reasons.map((reason) => html`<div>${reason}</div>`)}</div>
    </li>`;
  }
  const at = (stage: Stage): Row[] => rows.filter((row) => stageOf(row) === stage);
  const listView = (stage: Stage): TemplateResult =>
    html`<ul class="plain-list queue">
      ${at(stage).map(itemView)}
    </ul>`;
  const group = (stage: Stage, title: string): unknown =>
    at(stage).length === 0
      ? nothing
      : html`<details>
          <summary>${title}: ${at(stage).length}</summary>
          ${listView(stage)}
        </details>`;
  return html`<section class="card" id="queue">
    <h2>Needs a person: ${rows.filter(isWaiting).length}</h2>
    ${advice}
    ${at('held').length === 0 ? html`<p><span class="good">✓</span> No grade is held.</p>` : listView('held')}
    ${group('look', 'Worth a look, but not held')} ${group('unmarked', 'Not marked yet')}
  </section>`;
}
