import { html, nothing, type TemplateResult } from 'lit-html';
import { classMap } from 'lit-html/directives/class-map.js';
import { pathOf, type ModelType } from '../model.ts';
import type { ViewerData } from './viewer-data.ts';

/** Opens a line of a type's file, where there is an editor. */
export type Edit = (type: ModelType, line: number) => void;

/** A type's file, with its own lines marked. Where the site has no source, its members. */
export function sourcePanel(
  type: ModelType,
  member: string | undefined,
  { sources }: ViewerData,
  close: () => void,
  edit?: Edit,
): TemplateResult {
  const source = sources?.[pathOf(type)];
  const line = type.members.find(({ name }) => name === member)?.line ?? type.firstLine;
  return html`<aside class="source" aria-labelledby="source-title">
    <header class="row">
      <h2 id="source-title" tabindex="-1">${type.name}</h2>
      ${edit ? html`<button @click=${() => edit(type, line)}>Open in the editor</button>` : nothing}
      <button @click=${close}>Close</button>
    </header>
    <p class="muted">
      ${[type.kind, ...type.roles.map(({ name }) => name)].join(', ')} in
      <code>${type.file}:${type.firstLine}</code>${type.library ? `, from ${type.library}` : ''}
    </p>
    ${source === undefined ? members(type, member) : listing(source, type, member)}
  </aside>`;
}

function listing(source: string, type: ModelType, member?: string): TemplateResult {
  const { firstLine, lastLine } = type;
  const sought = type.members.find(({ name }) => name === member)?.line;
  const lines = source.trimEnd().split(/\r\n|[\r\n]/);
  const isOwn = (index: number): boolean => index + 1 >= firstLine && index < lastLine;
  return html`<div class="listing" tabindex="0" role="group" aria-label="Source">
    ${lines.map((line, index) => html`<code class=${classMap({ own: isOwn(index), sought: index + 1 === sought })}>${line}</code>`)}
  </div>`;
}

function members(type: ModelType, sought?: string): TemplateResult {
  return html`<p>This site holds no source. These are its members:</p>
    <div class="listing" tabindex="0" role="group" aria-label="Members">
      ${type.members.map(({ name, parameters, type: result }) => {
        const list = parameters ? `(${parameters.join(', ')})` : '';
        return html`<code class=${classMap({ member: true, sought: name === sought })}
          >${name}${list}${result ? `: ${result}` : ''}</code
        >`;
      })}
    </div>`;
}
