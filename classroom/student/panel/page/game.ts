// What the panel does to the game beside it.
import { html, nothing } from 'lit-html';
import type { Moment } from '../../../grader/replay/replay.ts';
import type { Move } from '../../../grader/rubric/trial.ts';
import type { TestName } from '../panel-data.ts';
import { memory, remember } from './memory.ts';
import type { PanelHost } from './panel-host.ts';
import { momentOf } from './test-moment.ts';

/** A fresh load gives the game's variables a fresh start, as each test does. */
export function openGameAt(
  host: PanelHost,
  name: TestName,
  moves: readonly Move[],
  shown: Moment,
  now: Moment,
): void {
  const moment = { ...momentOf(moves, shown.game, now), line: name.line, ms: shown.ms };
  remember({ moment, chosen: name });
  host.restartGame();
}

export function playOn({ game }: PanelHost): void {
  void game?.setFrozen(false);
  void game?.focus();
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
