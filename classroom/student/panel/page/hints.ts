import { html, nothing, type TemplateResult } from 'lit-html';
import { hintsOf, type ShownLine } from '../../../grader/grading/results.ts';
import { markdownView } from '../../../grader/pages/markdown-view.ts';
import { memory } from './memory.ts';
import type { Context } from './tab.ts';

/** A line's hints, one more at each asking. A lab shows the first unasked, and a lesson none. */
export function hintsView({ state, redraw }: Context, line: ShownLine): TemplateResult {
  const { isLesson } = state.lab;
  const hints = hintsOf(line);
  const count = memory.hints?.[line.id] ?? (isLesson ? 0 : 1);
  const ask = (): void => redraw({ hints: { ...memory.hints, [line.id]: count + 1 } });
  const shown = hints
    .slice(0, count)
    .map((hint) =>
      isLesson ? markdownView(`**Hint:** ${hint}`) : html`<p><b>Hint:</b> ${hint}</p>`,
    );
  const offer = html`<p>
    <button @click=${ask}>Show ${count === 0 ? 'a' : 'another'} hint</button>
    <span class="muted">${hints.length - count} left</span>
  </p>`;
  return html`<div class="hints" aria-live="polite">${shown}</div>
    ${count < hints.length ? offer : nothing}`;
}
