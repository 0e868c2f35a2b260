import { html, nothing, type TemplateResult } from 'lit-html';
import { labelOf } from '../../results/outcome.ts';
import type { ClassLab, Row } from '../report-data.ts';

export function reviewAddress({ file }: Row, view = 'grade'): string {
  return `review/${encodeURIComponent(file)}.html#${view}`;
}

/** What needs a person: first the grades that are held, then those that only suggest a look. */
export function queueView(labs: readonly ClassLab[], rows: readonly Row[]): TemplateResult {
  function itemsOf(kind: 'holds' | 'looks'): TemplateResult[] {
    return rows.flatMap((row) => {
      const reasons = row.parts.flatMap((part, index) =>
        part[kind].map((reason) => (labs.length > 1 ? `${labs[index]?.title}: ${reason}` : reason)),
      );
      if (reasons.length === 0) return [];
      return html`<li>
        <a href=${reviewAddress(row)}>${labelOf(row)}</a>
        <div>${reasons.map((reason) => html`<div>${reason}</div>`)}</div>
      </li>`;
    });
  }
  const [held, looks] = [itemsOf('holds'), itemsOf('looks')];
  return html`<section class="card" id="queue">
    <h2>Needs a person: ${held.length}</h2>
    ${
      held.length === 0
        ? html`<p><span class="good">✓</span> No grade is held.</p>`
        : html`<p class="muted">
              These stay out of the gradebook until you answer them in overrides.csv and grade
              again. To release one as it is, add a row with the student's id, <code>release</code>,
              no points, and your reason.
            </p>
            <ul class="queue">
              ${held}
            </ul>`
    }
    ${
      looks.length === 0
        ? nothing
        : html`<details>
            <summary>Worth a look, but not held: ${looks.length}</summary>
            <ul class="queue">
              ${looks}
            </ul>
          </details>`
    }
  </section>`;
}
