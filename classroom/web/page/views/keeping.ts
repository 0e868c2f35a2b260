// What every page says of the student's work: whether it is kept, and when it was last downloaded.
import { html, nothing, type TemplateResult } from 'lit-html';
import type { Course } from '../../course.ts';
import { timeText } from './dialog.ts';
import { download, showWork } from './your-work.ts';
import type { Work } from '../storage/work.ts';

/** It speaks of one lab, or of all. */
export function keepingView(course: Course, work: Work, lab?: string): TemplateResult {
  return html`<span class="keeping muted" data-stored=${work.isStored}>
      ${work.problem ? html`<b class="bad">Not kept.</b>` : 'Kept in this browser.'}
      ${downloadsText(course, work, lab)}
    </span>
    <button @click=${() => showWork(course, work)}>Your work</button>`;
}

export function downloadsText(course: Course, work: Work, lab?: string): string {
  const downloadedAt = (id: string): number => work.timeOf('downloaded', id) ?? 0;
  const begun = [...work.changedAt].filter(([id]) => id === (lab ?? id));
  if (begun.length === 0) return '';
  const ids = lab ? [lab] : [...course.labs.map(({ id }) => id), ...work.changedAt.keys()];
  const latest = Math.max(...ids.map(downloadedAt));
  if (latest === 0) return 'Never downloaded.';
  const downloaded = `Downloaded ${timeText(latest)}`;
  const [first, ...others] = begun.filter(([id, at]) => at > downloadedAt(id)).map(([id]) => id);
  if (!first) return `${downloaded}.`;
  if (lab) return `${downloaded}, changed since.`;
  const title = course.labs.find(({ id }) => id === first)?.title ?? first;
  const more = others.length > 0 ? ` and ${others.length} more` : '';
  return `${downloaded}, but not your latest work on "${title}"${more}.`;
}

export function notKeptView(work: Work): unknown {
  if (!work.problem) return nothing;
  return html`<p class="row notice problem" role="alert">
    <span>
      <b>This browser is not keeping your changes.</b> ${work.problem} Download your work before you
      leave this page.
    </span>
    <button @click=${() => download(work)}>Download</button>
  </p>`;
}
