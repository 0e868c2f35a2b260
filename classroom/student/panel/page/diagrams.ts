import { html, type TemplateResult } from 'lit-html';
import type { DesignReport } from '../../../diagrams/design/design-report.ts';
import { designView } from '../../../diagrams/design/design-view.ts';
import { memory } from './memory.ts';
import type { Context } from './tab.ts';

/** Where the live diagram stands while it is not in the panel. */
let besideGame: Element | null = null;
/** It stays while the next is made. */
let compared: DesignReport | undefined;

export function diagramsView(context: Context): TemplateResult {
  const { isDesignFirst } = context.state.lab;
  const address = context.host.diagramsAddress;
  const hideHeader = ({ target }: { target: HTMLIFrameElement }): void =>
    void target.contentDocument?.querySelector('header')?.toggleAttribute('hidden', true);
  const classes = {
    title: 'From your code',
    view: () =>
      html`<iframe title="The diagrams of your code" src=${address} @load=${hideHeader}></iframe>`,
  };
  const design = { title: 'Against your drawing', view: () => comparisonView(context) };
  const states = { title: 'Live states', view: () => html`<slot></slot>` };
  const all = [
    ...(isDesignFirst ? [design, classes] : [classes, design]),
    ...(document.querySelector('.live-states:not([hidden])') ? [states] : []),
  ];
  const shown = all.find(({ title }) => title === memory.diagram) ?? all[0];
  const pick = (diagram: string): void => context.redraw({ diagram });
  return html`<div class="row choices">
      ${all.map(
        ({ title }) =>
          html`<button aria-pressed=${title === shown?.title} @click=${() => pick(title)}>
            ${title}
          </button>`,
      )}
      <a href=${address} target="_blank">Full size</a>
    </div>
    ${shown?.view()}`;
}

function comparisonView({ state, news }: Context): TemplateResult {
  const { answer, problem } = state.check ? news.get('design') : {};
  if (problem) return html`<pre class="problem">${problem}</pre>`;
  compared = answer ?? compared;
  if (!compared) return html`<p class="muted">Comparing your diagram with your code…</p>`;
  return html`<p class="muted">
      Your own diagram goes in <code>labs/${state.lab.id}/diagrams/</code>. One from PlantUML or
      draw.io is compared class by class.
    </p>
    ${designView(compared)}`;
}

/** Lends the diagram beside the game to the panel's slot, or gives it back. */
export function placeLiveStates(host: Element, isInPanel: boolean): void {
  const diagram = document.querySelector('.live-states');
  if (!diagram || isInPanel === (diagram.parentElement === host)) return;
  if (isInPanel) besideGame = diagram.parentElement;
  (isInPanel ? host : besideGame)?.append(diagram);
}
