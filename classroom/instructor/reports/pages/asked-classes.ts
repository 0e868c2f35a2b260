// Finds the classes that a held line asks about, by the names that the line and its failures use.
import { html, nothing, type TemplateResult } from 'lit-html';
import type { ShownLine } from '../../../grader/grading/results.ts';
import type { Exhibit, ReviewPart, ShownClass } from '../report-data.ts';
import { codeView, linesOf, sourceAddress, type SourceTools } from './source-view.ts';

interface Declaration extends ShownClass {
  readonly file: Exhibit;
  readonly body: string;
}

const OPEN_CLASSES = 2;
const MAX_CLASSES = 8;

export function askedClassesView(part: ReviewPart, line: ShownLine, tools?: SourceTools): unknown {
  const doubts = line.failures.filter(({ kind }) => kind === 'evidence' || kind === 'shape');
  if (doubts.length === 0 || !part.sources.some(({ classes }) => classes)) return nothing;
  const messages = doubts.map(({ message }) => message).join(' ');
  const types =
    `${line.title} ${line.hint ?? ''} ${messages}`.match(/\b[A-Z][a-z]+[A-Z]\w+/g) ?? [];
  const names = [...line.id.split('-').filter(({ length }) => length > 3), ...types];
  const methods =
    messages.match(/\b[a-z]+[A-Z]\w+(?=\()|(?<=^The )\w+(?= has the wrong shape)/g) ?? [];

  const all = part.sources.flatMap(classesIn);
  const named = all.filter(({ heading }) =>
    names.some((name) => heading.toLowerCase().includes(name.toLowerCase())),
  );
  const users = all.filter(({ body }) => methods.some((method) => body.includes(`${method}(`)));
  const asked = [...new Set([...named, ...users])];
  const link = ({ name, file, span }: Declaration): TemplateResult =>
    html`<a href=${sourceAddress(part, file.path, span[0])}>${name}</a> `;
  if (asked.length === 0) {
    return html`<p>
      ${all.length === 0 ? 'The source has no class.' : html`No class is named for this, or built on what it names. The source has: ${all.map(link)}`}
    </p>`;
  }
  return html`${asked.slice(0, MAX_CLASSES).map(
    ({ name, file, span }, index) =>
      html`<details class="excerpt" ?open=${index < OPEN_CLASSES}>
        <summary>class <b>${name}</b> <code class="muted">${file.path}</code></summary>
        ${codeView(part, file, tools, span)}
      </details>`,
  )}
  ${asked.length > MAX_CLASSES ? html`<p>Also: ${asked.slice(MAX_CLASSES).map(link)}</p>` : nothing}`;
}

function classesIn(file: Exhibit): Declaration[] {
  const lines = linesOf(file);
  return (file.classes ?? []).map((each) => ({
    ...each,
    file,
    body: lines.slice(each.span[0] - 1, each.span[1]).join('\n'),
  }));
}
