// What the instructor has changed in a lab since the student last saw it.
import { html } from 'lit-html';
import type { Files } from '../../../grader/submissions/files.ts';
import { isSame } from '../../../student/work-zip.ts';
import { differenceView, sourceOf } from './file-view.ts';
import { openDialog } from './dialog.ts';

export function changedPaths(seen: Files, now: Files): string[] {
  const paths = new Set([...now.keys(), ...seen.keys()]);
  return [...paths].filter((path) => !isSame(seen.get(path), now.get(path)));
}

export function showLabChanges(seen: Files, now: Files): void {
  const paths = changedPaths(seen, now);
  function fileView(path: string, at: number): unknown {
    const [old, fresh] = [seen, now].map((files) => sourceOf(files.get(path) ?? new Uint8Array()));
    const change = seen.has(path) ? (now.has(path) ? 'changed' : 'removed') : 'added';
    return html`<details ?open=${at === 0}>
      <summary>${path}: ${change}</summary>
      ${old === undefined || fresh === undefined ? 'It is not text.' : differenceView(old, fresh)}
    </details>`;
  }
  const hasStarter = paths.some((path) => path.split('/')[2] === 'starter');
  openDialog('What changed').show(
    html`<p>
        Your own files are as you left them.
        ${hasStarter ? 'If you had begun, copy what you need of the change to starter/ into src/.' : ''}
      </p>
      ${paths.map(fileView)}`,
  );
}
