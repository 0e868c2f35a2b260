import { html, type TemplateResult } from 'lit-html';
import type { Exhibit } from '../report-data.ts';

/** In an <img>, a student's SVG runs no script and loads nothing. */
const PICTURES: Record<string, string> = {
  svg: 'image/svg+xml',
  png: 'image/png',
  jpg: 'image/jpeg',
  jpeg: 'image/jpeg',
};

export function sourceView({ path, text = '' }: Exhibit): TemplateResult {
  const lines = text.trimEnd().split(/\r\n?|\n/);
  return html`<details class="card" open>
    <summary><code>${path}</code></summary>
    <div class="source" tabindex="0">
      <pre class="muted" aria-hidden="true">${lines.map((_, index) => index + 1).join('\n')}</pre>
      <pre>${lines.join('\n')}</pre>
    </div>
  </details>`;
}

export function diagramView(diagram: Exhibit): TemplateResult {
  const { path, text, base64 } = diagram;
  if (text !== undefined) return sourceView(diagram);
  const type = PICTURES[path.replace(/^.*\./s, '').toLowerCase()];
  const address = `data:${type ?? 'application/octet-stream'};base64,${base64}`;
  const picture = html`<div class="diagram" tabindex="0">
    <img alt="The diagram ${path}" src=${address} />
  </div>`;
  const link = html`<p>
    <a download=${path.replace(/^.*\//s, '')} href=${address}>Save it to open it</a>
  </p>`;
  return html`<details class="card" open>
    <summary><code>${path}</code></summary>
    ${base64 === undefined ? html`<p>It is too large to show here.</p>` : type ? picture : link}
  </details>`;
}
