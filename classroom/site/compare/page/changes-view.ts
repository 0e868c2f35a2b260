import { html, nothing, type TemplateResult } from 'lit-html';
import type { ChangeDiagram } from '../change-diagram.ts';
import type { FileChange } from '../source-diff.ts';

const HEADINGS = { added: 'Added', changed: 'Changed', removed: 'Removed', kept: 'Used unchanged' };
const LINE_STYLES: Record<string, string> = { '+': 'good', '-': 'bad', '@': 'muted' };

export function diagramView({ names, svg }: ChangeDiagram): TemplateResult {
  const lists = (['added', 'changed', 'removed', 'kept'] as const).map(
    (mark) =>
      html`<dt>${HEADINGS[mark]} (${names[mark].length})</dt>
        <dd>${names[mark].join(', ') || 'None'}</dd>`,
  );
  return html`<dl>${lists}</dl>
    ${svg ? picture(svg) : nothing}`;
}

/** As an image, the picture can run no script, whatever a student called their classes. */
function picture(svg: string): TemplateResult {
  return html`<p class="muted">
      An added class lists the methods that it overrides, and a changed one the members that came,
      went or have a new signature. A box with no mark is a basic class that a marked one extends.
    </p>
    <label class="actual-size"><input type="checkbox" /> Actual size</label>
    <div class="diagram" tabindex="0" role="group" aria-label="Class diagram">
      <img
        src="data:image/svg+xml,${encodeURIComponent(svg)}"
        alt="The classes listed above, and how they are related"
      />
    </div>`;
}

export function sourceView(files: readonly FileChange[]): TemplateResult {
  return files.length > 0 ? html`${files.map(fileView)}` : html`<p>No file differs.</p>`;
}

function fileView({ path, mark, lines }: FileChange): TemplateResult {
  const count = (sign: string): number => lines.filter((line) => line.startsWith(sign)).length;
  const spans = lines.map(
    (line) => html`<span class=${LINE_STYLES[line.charAt(0)] ?? ''}>${`${line}\n`}</span>`,
  );
  return html`<details ?open=${mark === 'changed'}>
    <summary>
      <code>${path}</code> <span class="muted">${mark}, +${count('+')} −${count('-')}</span>
    </summary>
    <pre>${spans}</pre>
  </details>`;
}
