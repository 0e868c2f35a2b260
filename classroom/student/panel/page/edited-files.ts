import { html, nothing } from 'lit-html';
import type { Context } from './tab.ts';

/** What came of the latest press of the button. */
let outcome: string | undefined;

/** It stands above every tab, since the game beside it runs with edits that the check ignores. */
export function editedFilesView({ state: { edited = [] }, news, redraw }: Context): unknown {
  if (edited.length === 0) return nothing;
  const putBack = async (): Promise<void> => {
    outcome = (await news.ask('restore')).problem;
    redraw();
  };
  return html`<div class="notice edited" role="status">
    <p>
      <b>Your score ignores your edits to given files,</b> as your instructor's will. Move any code
      of yours to <code>src/</code>.
    </p>
    <ul tabindex="0">
      ${edited.map(({ path, change }) => html`<li>You ${change} <code>${path}</code></li>`)}
    </ul>
    <p>
      <button @click=${putBack}>Put ${edited.length > 1 ? 'them' : 'it'} back</button>
      Your version is kept beside each, as <code>.yours</code>.
    </p>
    ${outcome ? html`<p class="bad">${outcome}</p>` : nothing}
  </div>`;
}
