import { html, nothing, type TemplateResult } from 'lit-html';
import type { Exhibit } from '../report-data.ts';

/** In an <img>, a student's SVG runs no script and loads nothing. */
const PICTURES: Record<string, string> = {
  svg: 'image/svg+xml',
  png: 'image/png',
  jpg: 'image/jpeg',
  jpeg: 'image/jpeg',
  gif: 'image/gif',
  webp: 'image/webp',
};

export function pictureAddress({ path, text, base64 }: Exhibit): string | undefined {
  const type = PICTURES[text === undefined ? path.replace(/^.*\./s, '').toLowerCase() : 'svg'];
  return type && base64 !== undefined ? `data:${type};base64,${base64}` : undefined;
}

/** The overview comes first, and the details last. */
export function diagramsView(diagrams: readonly Exhibit[]): unknown {
  const rank = ({ path }: Exhibit): number =>
    /overview[^/]*$/i.test(path) ? 0 : /\/detail[^/]*$/.test(path) ? 2 : 1;
  if (diagrams.length === 0) return html`<p>No diagram has a file of its own.</p>`;
  return diagrams.toSorted((a, b) => rank(a) - rank(b)).map(diagramView);
}

function diagramView(diagram: Exhibit): TemplateResult {
  const { path, text, base64, problem } = diagram;
  const address = pictureAddress(diagram);
  let shown: unknown = html`<p>It is too large to show here.</p>`;
  if (address) {
    shown = html`<div class="diagram" tabindex="0">
      <img alt="The diagram ${path}" src=${address} />
    </div>`;
  } else if (text !== undefined) {
    shown = html`<p>${problem ?? html`<code>arcade mark</code> draws it.`}</p>`;
  } else if (base64 !== undefined) {
    const file = `data:application/octet-stream;base64,${base64}`;
    shown = html`<p>
      <a download=${path.replace(/^.*\//s, '')} href=${file}>Save it to open it</a>
    </p>`;
  }
  return html`<details class="card" open>
    <summary><code>${path}</code></summary>
    ${shown}
    ${
      text === undefined
        ? nothing
        : html`<details ?open=${!address}>
            <summary class="muted">As it was typed</summary>
            <pre>${text}</pre>
          </details>`
    }
  </details>`;
}
