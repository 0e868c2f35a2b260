// What every page says of the student's work: whether it is kept, and when it was last downloaded.
import { html, nothing, type TemplateResult } from 'lit-html';
import type { Course } from '../../course.ts';
import { timeText } from './dialog.ts';
import { download, showWork } from './your-work.ts';
import type { Work } from '../storage/work.ts';

/** It speaks of one lab, or of the one that has gone longest with no download. */
export function keepingView(course: Course, work: Work, lab?: string): TemplateResult {
  const labs = [...work.changedAt].filter(([id]) => id === (lab ?? id));
  const at = Math.min(...labs.map(([id]) => work.timeOf('downloaded', id) ?? 0));
  const isBehind = labs.some(([id, changedAt]) => changedAt > (work.timeOf('downloaded', id) ?? 0));
  const downloaded =
    at === 0
      ? 'Never downloaded.'
      : `Downloaded ${timeText(at)}${isBehind ? ', changed since' : ''}.`;
  return html`<span class="keeping muted" data-stored=${work.isStored}>
      ${work.problem ? html`<b class="bad">Not kept.</b>` : 'Kept in this browser.'}
      ${labs.length > 0 ? downloaded : nothing}
    </span>
    <button @click=${() => showWork(course, work)}>Your work</button>`;
}

export function notKeptView(work: Work): unknown {
  if (!work.problem) return nothing;
  return html`<p class="notice problem" role="alert">
    <span>
      <b>This browser is not keeping your changes.</b> ${work.problem} Download your work before you
      leave this page.
    </span>
    <button @click=${() => download(work)}>Download</button>
  </p>`;
}
