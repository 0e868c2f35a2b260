import { html, type TemplateResult } from 'lit-html';
import { guard } from 'lit-html/directives/guard.js';
import { highlightedLines } from '../../../grader/pages/code-view.ts';
import { markdownView } from '../../../grader/pages/markdown-view.ts';
import { memory } from './memory.ts';
import type { Context } from './tab.ts';

/** A part of a lesson's text, with its diagrams, and its code in colour. */
export function textView({ news }: Context, text: string): unknown {
  const { pictures } = text.includes('![') ? (news.get('lesson').answer ?? {}) : {};
  const pictureOf = (name: string): string | undefined =>
    pictures?.[name] && `data:image/svg+xml,${encodeURIComponent(pictures[name])}`;
  const codeView = (code: string, language: string): unknown =>
    language === 'ts' ? highlighted(code) : code;
  return guard([text, pictures], () => markdownView(text, { under: 1, pictureOf, codeView }));
}

/** Our solution beside theirs, a file of each at a time, since their files may have other names. */
export function solutionsView({ news, redraw }: Context): TemplateResult {
  const { answer, problem } = news.get('lesson');
  if (!answer) return html`<p class="muted">${problem ?? 'Fetching our solution…'}</p>`;
  const { ours, theirs } = answer;
  const [firstChanged] = Object.keys(ours).filter((path) => ours[path] !== theirs[path]?.trimEnd());
  const ourPath = memory.compared?.ours ?? firstChanged ?? Object.keys(ours)[0] ?? '';
  const [theirPath = ''] = [memory.compared?.theirs ?? '', ourPath, ...Object.keys(theirs)].filter(
    (path) => path in theirs,
  );

  const side = (
    title: string,
    files: typeof ours,
    shown: string,
    pick: (path: string) => void,
  ): TemplateResult =>
    html`<div>
      <label>
        <b>${title}</b>
        <select @change=${({ target }: { target: HTMLSelectElement }) => pick(target.value)}>
          ${Object.keys(files).map((path) => html`<option .selected=${path === shown}>${path}</option>`)}
        </select>
      </label>
      <pre tabindex="0">${guard([files[shown]], () => highlighted(files[shown] ?? ''))}</pre>
    </div>`;
  return html`<h3>Our solution, and yours</h3>
    <p class="muted">
      Yours may differ, and be just as good. Where they differ, which is easier to read?
    </p>
    <div class="solutions">
      ${side('Ours', ours, ourPath, (path) => redraw({ compared: { ours: path } }))}
      ${side('Yours', theirs, theirPath, (path) => redraw({ compared: { ours: ourPath, theirs: path } }))}
    </div>`;
}

function highlighted(code: string): unknown {
  return highlightedLines(code).map((line, at) => [at > 0 ? '\n' : '', line]);
}
