import { html, nothing, type TemplateResult } from 'lit-html';
import { lineage } from '../../project/lab-value.ts';
import type { LabFiles } from './lab-files.ts';

/** The student's files, then the given ones, whose folders begin closed. */
export function fileListView(
  files: LabFiles,
  shown: string,
  open: (path: string, isByKey: boolean) => void,
): TemplateResult {
  function treeView(paths: readonly string[], folder: string, isOpen: boolean): TemplateResult {
    const inside = paths.filter((path) => path.startsWith(folder));
    const names = new Set(inside.map((path) => path.slice(folder.length).replace(/\/.*/, '/')));
    const itemView = (name: string, path = folder + name): TemplateResult =>
      name.endsWith('/')
        ? html`<details ?open=${(isOpen && name !== 'diagrams/') || shown.startsWith(path)}>
            <summary>${name}</summary>
            ${treeView(inside, path, isOpen)}
          </details>`
        : html`<button
            title=${name}
            aria-current=${path === shown ? 'true' : nothing}
            @click=${({ detail: clicks }: MouseEvent) => open(path, clicks === 0)}
          >
            ${name}
          </button>`;
    const isCode = (name: string): number => Number(name === 'src/');
    return html`<ul>
      ${[...names].sort((a, b) => isCode(b) - isCode(a) || a.localeCompare(b)).map((name) => html`<li>${itemView(name)}</li>`)}
    </ul>`;
  }

  const own = [...files.own.keys()].map((path) => `labs/${path}`);
  const given = [...files.given.keys()];
  const home = `labs/${files.lab.id}/`;
  return html`${lineage(files.lab).map(
      ({ id, title }) =>
        html`<h2>${id === files.lab.id ? 'Your files' : `Yours, of ${title}`}</h2>
          ${treeView(own, `labs/${id}/`, true)}`,
    )}
    <h2>Given, to read</h2>
    ${treeView(given, home, false)}
    ${treeView(
      given.filter((path) => !path.startsWith(home)),
      '',
      false,
    )}`;
}
