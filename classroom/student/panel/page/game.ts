// What the panel does to the game beside it.
import { html, nothing } from 'lit-html';
import type { Moment } from '../../../grader/replay/replay.ts';
import type { Move } from '../../../grader/rubric/trial.ts';
import type { TestName } from '../panel-data.ts';
import { memory, remember, type Loaded } from './memory.ts';
import type { PanelHost } from './panel-host.ts';
import { momentOf } from './test-moment.ts';

let isHoldingKeys = true;

/** The sketches that have a game in the page now. */
export function runningGames(): Loaded['sketches'] {
  return arcadePanel.sketches.filter(
    ({ host, sketch }) => host.isConnected && host.hasChildNodes() && sketch.world.game,
  );
}

export function setFrozen(isFrozen: boolean): void {
  arcadePanel.isFrozen = isFrozen;
  for (const { sketch } of arcadePanel.sketches) sketch.isFrozen = isFrozen;
  if (!isFrozen) letGoOfKeys();
}

export function stepGames(ticks: number): void {
  setFrozen(true);
  for (let left = ticks; left > 0; left--) for (const { sketch } of runningGames()) sketch.step();
}

export function focusGame(): void {
  if (!runningGames().some(({ host }) => host.contains(document.activeElement))) {
    runningGames()[0]?.host.focus({ preventScroll: true });
  }
}

/** A new page gives the game's variables a fresh start, as each test does. */
export function openGameAt(
  host: PanelHost,
  name: TestName,
  moves: readonly Move[],
  shown: Moment,
  now: Moment,
): void {
  const moment = { ...momentOf(moves, shown.game, now), line: name.line, ms: shown.ms };
  remember({ moment, chosen: name, tab: 'objects' });
  host.restartGame();
}

/** Says that the game is a test's, for as long as it is. */
export function momentView(host: PanelHost): unknown {
  const { moment } = memory;
  if (!moment) return nothing;
  const leave = (): void => {
    remember({ moment: undefined });
    host.restartGame();
  };
  return html`<p class="notice">
    The game starts ${(moment.ms / 1000).toFixed(2)} s into a test of <code>${moment.line}</code>.
    <button class="link" @click=${() => host.restartGame()}>Go back there</button>
    <button class="link" @click=${leave}>Leave the test</button>
  </p>`;
}

/** The test may have had a key down, which no player would ever release. */
function letGoOfKeys(): void {
  if (!isHoldingKeys) return;
  isHoldingKeys = false;
  const held = new Set<string>();
  for (const move of memory.moment?.moves ?? []) {
    if (move.game !== memory.moment?.game || !('input' in move)) continue;
    if (move.input.type === 'keyDown') held.add(move.input.key);
    if (move.input.type === 'keyUp') held.delete(move.input.key);
  }
  for (const key of held) {
    arcadePanel.sketches[0]?.sketch.send({ type: 'keyUp', key, repeat: false });
  }
}
