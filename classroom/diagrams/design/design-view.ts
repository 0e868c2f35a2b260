import { html, nothing, type TemplateResult } from 'lit-html';
import {
  HEADINGS,
  progressOf,
  sectionsOf,
  type Agreement,
  type Finding,
} from '../../../uml/drawn/agreement.ts';
import type { DesignReport, Figure } from './design-report.ts';
import './design.css';

const PLURALS = { class: 'Classes', arrow: 'Arrows', member: 'Members' };

/** The drawing beside the code's diagram, and each way in which they differ. It has no headings. */
export function designView(report: DesignReport): TemplateResult {
  const { isDesignFirst, summary, drawings, code, agreement, notes } = report;
  return html`<div class="design">
    ${agreement ? progressView(agreement, isDesignFirst) : nothing}
    <p class=${agreement ? 'muted' : ''}>
      ${agreement ? 'Grading goes by names alone.' : ''} ${summary}
    </p>
    <div class="design-figures">
      ${drawings.length > 0 ? html`<div>${drawings.map(figureView)}</div>` : nothing}
      ${figureView(code)}
    </div>
    ${agreement ? findingsView(agreement) : nothing}
    ${
      notes.length > 0
        ? html`<details class="card" open>
            <summary>Left out of the comparison (${notes.length})</summary>
            <ul>
              ${notes.map((note) => html`<li>${note}</li>`)}
            </ul>
          </details>`
        : nothing
    }
  </div>`;
}

function progressView(agreement: Agreement, isDesignFirst: boolean): TemplateResult {
  const { built, planned, findings } = agreement;
  const count = findings.filter(({ verdict }) => verdict !== 'agrees').length;
  const verdict =
    count === 0
      ? html`<b class="good">✓ The diagram and the code agree.</b>`
      : html`<b>${count} ${count === 1 ? 'difference' : 'differences'}.</b> A difference costs
          nothing by itself.`;
  const bar = html`<progress
    aria-label="How much of the design is built"
    value=${built}
    max=${planned}
  ></progress>`;
  return html`<p>${verdict} ${progressOf(agreement)}</p>
    ${isDesignFirst ? bar : nothing}`;
}

/** As an image, a picture can run no script and load nothing. */
function figureView({ title, image, note }: Figure): TemplateResult {
  return html`<figure>
    <figcaption class="row">
      <b>${title}</b>
      ${image ? html`<label><input type="checkbox" /> Actual size</label>` : nothing}
    </figcaption>
    ${
      image
        ? html`<div class="design-paper" tabindex="0" role="group" aria-label=${title}>
            <img src=${image} alt="${title}, as a diagram" />
          </div>`
        : nothing
    }
    ${note ? html`<p class="muted">${note}</p>` : nothing}
  </figure>`;
}

function findingsView(agreement: Agreement): TemplateResult {
  return html`<div class="design-findings">
    ${sectionsOf(agreement).map(
      ({ verdict, found }) =>
        html`<details class="card" ?open=${verdict !== 'agrees'}>
          <summary>${HEADINGS[verdict]} (${found.length})</summary>
          <dl>${Object.entries(PLURALS).map(([about, title]) => listView(title, found, about))}</dl>
        </details>`,
    )}
  </div>`;
}

function listView(title: string, found: readonly Finding[], about: string): TemplateResult[] {
  const texts = found.filter((finding) => finding.about === about).map(({ text }) => text);
  if (texts.length === 0) return [];
  const lines = texts.some((text) => text.includes(' ')) ? texts : [texts.join(', ')];
  return [html`<dt class="muted">${title}</dt>`, ...lines.map((line) => html`<dd>${line}</dd>`)];
}
