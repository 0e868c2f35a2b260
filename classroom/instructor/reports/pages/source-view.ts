import { html, nothing, type TemplateResult } from 'lit-html';
import { highlightedLines } from '../../../grader/pages/code-view.ts';
import type { Place } from '../../results/marks.ts';
import type { Exhibit, ReviewPart } from '../report-data.ts';
import { commentView } from './part-view.ts';

/** What the desk adds to source. */
export interface SourceTools {
  /** A marker has chosen a line to comment on. */
  chooseLine(part: ReviewPart, place: Place): void;
  underLine(part: ReviewPart, path: string, line: number): unknown;
}

/** Past this many lines, a file is shown only when it is asked for. */
const OPEN_LINES = 6000;
const MAX_QUOTE_LENGTH = 200;

const highlighted = new WeakMap<Exhibit, unknown[][]>();

/** The part of an address that leads to a file, or to a line of it. */
export function sourceAddress({ lab }: ReviewPart, path: string, line = 0): string {
  return `#source/${lab}/${encodeURIComponent(path)}/${line}`;
}

export function linesOf({ text = '' }: Exhibit): string[] {
  return text.trimEnd().split(/\r\n?|\n/);
}

export function placeIn(file: Exhibit, line: number): Place {
  const code = linesOf(file)[line - 1]?.trim().slice(0, MAX_QUOTE_LENGTH) ?? '';
  return { path: file.path, line, code };
}

/** Every file, one after the other, so that the browser can search them all. */
export function sourcesView(part: ReviewPart, tools?: SourceTools): TemplateResult {
  const rank = ({ path }: Exhibit): number =>
    Number(!path.startsWith(`${part.lab}/`)) * 2 + Number(!/\/src\/index\.\w+$/.test(path));
  const files = part.sources.toSorted((a, b) => rank(a) - rank(b));
  const nameOf = ({ path }: Exhibit): string =>
    path.replace(`${part.lab}/`, '').replace(/^src\//, '');
  let room = OPEN_LINES;
  return html`<div class="sources">
    <nav aria-label="The files of ${part.title}">
      ${files.map((file) => {
        const count = part.comments.filter(({ place }) => place?.path === file.path).length;
        return html`<a href=${sourceAddress(part, file.path)}
          >${nameOf(file)}${count > 0 ? ` ✎${count}` : ''}</a
        >`;
      })}
    </nav>
    <div>
      ${files.map((file) => {
        const address = sourceAddress(part, file.path);
        const { length } = linesOf(file);
        const isShown = length <= room || location.hash.startsWith(address.slice(0, -1));
        if (length <= room) room -= length;
        return html`<section class="file" data-address=${address}>
          <div class="row">
            <h3><code>${file.path}</code></h3>
            ${isShown && tools ? lineChooser(part, file, tools) : nothing}
          </div>
          ${isShown ? codeView(part, file, tools) : html`<a href=${address}>Show its ${length} lines</a>`}
        </section>`;
      })}
    </div>
  </div>`;
}

/** The lines `from` to `to` of a file, with the comments on them. */
export function codeView(
  part: ReviewPart,
  file: Exhibit,
  tools?: SourceTools,
  [from, to] = [1, Infinity],
): TemplateResult {
  const lines = highlighted.get(file) ?? highlightedLines((file.text ?? '').trimEnd());
  highlighted.set(file, lines);
  const comments = part.comments.filter(({ place }) => place?.path === file.path);
  const stem = sourceAddress(part, file.path).slice(0, -1);
  function choose({ target }: Event): void {
    const line = target instanceof HTMLElement && Number(target.dataset.number);
    if (line) tools?.chooseLine(part, placeIn(file, line));
  }
  return html`<div class="code ${tools ? 'live' : ''}" @click=${choose}>
    ${lines.slice(from - 1, to).map((code, index) => {
      const line = from + index;
      const notes = comments
        .filter(({ place }) => place?.line === line)
        .map(
          (comment) =>
            html`<div class="comment">${commentView({ ...comment, place: undefined })}</div>`,
        );
      return html`<div
          class="line ${location.hash === stem + line ? 'chosen' : ''}"
          data-address=${stem + line}
        >
          <i data-number=${line}></i><code>${code}</code>
        </div>
        ${notes}${tools?.underLine(part, file.path, line)}`;
    })}
  </div>`;
}

/** For the keyboard. With a mouse, a line's number is quicker. */
function lineChooser(part: ReviewPart, file: Exhibit, tools: SourceTools): TemplateResult {
  function choose(event: KeyboardEvent & { target: HTMLInputElement }): void {
    const { target } = event;
    if (event.key !== 'Enter' || !target.value || !target.reportValidity()) return;
    event.preventDefault();
    tools.chooseLine(part, placeIn(file, target.valueAsNumber));
  }
  return html`<label class="muted"
    >To comment, click a line's number, or enter it
    <input type="number" min="1" max=${linesOf(file).length} @keydown=${choose}
  /></label>`;
}
