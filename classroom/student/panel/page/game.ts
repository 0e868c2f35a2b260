// What the panel does to the game beside it.
import { html, nothing } from 'lit-html';
import { memory, remember } from './memory.ts';
import type { PanelHost } from './panel-host.ts';

export function playOn(host: PanelHost): void {
  host.game?.setFrozen(false);
  host.focusGame();
}

/** Says that the game is a test's, or why it stands still. It stays when the panel is hidden. */
export function gameNoticeView(host: PanelHost, saysFrozen: boolean): unknown {
  const { moment } = memory;
  if (!moment && !saysFrozen) return nothing;
  const leave = (): void => {
    remember({ moment: undefined });
    host.restartGame();
  };
  const frozen = html`The game is frozen.
    <button class="link" @click=${() => playOn(host)}>Play on</button>`;
  const test =
    moment &&
    html`The game starts ${(moment.ms / 1000).toFixed(2)} s into a test of
      <code>${moment.line}</code>.
      <button class="link" @click=${() => host.restartGame()}>Go back there</button>
      <button class="link" @click=${leave}>Leave the test</button>`;
  return html`<p class="notice">${saysFrozen ? frozen : nothing} ${test}</p>`;
}
