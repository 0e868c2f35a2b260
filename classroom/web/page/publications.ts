// How a student learns that the instructor has published the course again.
import { html, nothing } from 'lit-html';
import type { Files } from '../../grader/submissions/files.ts';
import type { Course } from '../course.ts';
import { changedPaths, showLabChanges } from './views/lab-changes.ts';
import type { LabFiles } from './lab-files.ts';
import type { Work } from './storage/work.ts';

/** Gives the view of its notices. One of a change stays, on each visit, until it is dismissed. */
export function watchPublications(
  course: Course,
  files: LabFiles,
  work: Work,
  draw: () => void,
): () => unknown {
  const { id } = files.lab;
  const now = new Map([...files.given].filter(([path]) => !path.startsWith('docs/')));
  let seen: Files | undefined;
  let isOutdated = false;

  function dismiss(): void {
    seen = undefined;
    void work.see(id, now);
    draw();
  }

  async function compare(): Promise<void> {
    const last = await work.seen(id);
    if (!last) return work.see(id, now);
    if (changedPaths(last, now).length > 0) seen = last;
    draw();
  }

  async function lookForNewer(): Promise<void> {
    const response = await fetch(location.pathname, { cache: 'no-cache' }).catch(() => undefined);
    if (!response?.ok) return;
    const page = new DOMParser().parseFromString(await response.text(), 'text/html');
    const script = page.querySelector('script[src$="/page.js"]')?.getAttribute('src');
    isOutdated = typeof script === 'string' && !script.startsWith(`${course.version}/`);
    draw();
  }

  void compare();
  document.addEventListener(
    'visibilitychange',
    () => document.hidden || !navigator.onLine || void lookForNewer(),
  );

  return () => {
    const last = seen;
    if (isOutdated) {
      return html`<p class="row notice" role="status">
        <span>Your instructor has published a newer version. Your files stay as they are.</span>
        <button @click=${() => location.reload()}>Take it</button>
      </p>`;
    }
    if (!last) return nothing;
    return html`<p class="row notice" role="status">
      <span>Your instructor has changed this lab since you last saw it. Your files are kept.</span>
      <button @click=${() => showLabChanges(last, now)}>What changed</button>
      <button @click=${dismiss}>Dismiss</button>
    </p>`;
  };
}
