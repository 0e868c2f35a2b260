import { html, type TemplateResult } from 'lit-html';
import { pathOf, type ModelType } from '../model.ts';
import type { ViewerData } from './viewer-data.ts';

/** A type's file, with its own lines marked. Where the site has no source, its members. */
export function sourcePanel(
  type: ModelType,
  { sources }: ViewerData,
  close: () => void,
): TemplateResult {
  const source = sources?.[pathOf(type)];
  return html`<aside class="source" aria-labelledby="source-title">
    <header class="row">
      <h2 id="source-title" tabindex="-1">${type.name}</h2>
      <button @click=${close}>Close</button>
    </header>
    <p class="muted">
      ${[type.kind, ...type.roles.map(({ name }) => name)].join(', ')} in
      <code>${type.file}:${type.firstLine}</code>${type.library ? `, from ${type.library}` : ''}
    </p>
    ${source === undefined ? members(type) : listing(source, type)}
  </aside>`;
}

function listing(source: string, { firstLine, lastLine }: ModelType): TemplateResult {
  const lines = source.trimEnd().split(/\r\n|[\r\n]/);
  const isOwn = (index: number): boolean => index + 1 >= firstLine && index < lastLine;
  return html`<div class="listing" tabindex="0" role="group" aria-label="Source">
    ${lines.map((line, index) => html`<code class=${isOwn(index) ? 'own' : ''}>${line}</code>`)}
  </div>`;
}

function members(type: ModelType): TemplateResult {
  return html`<p>This site holds no source. These are its members:</p>
    <div class="listing" tabindex="0" role="group" aria-label="Members">
      ${type.members.map(({ name, parameters, type: result }) => {
        const list = parameters ? `(${parameters.join(', ')})` : '';
        return html`<code class="member">${name}${list}${result ? `: ${result}` : ''}</code>`;
      })}
    </div>`;
}
