import { html, type TemplateResult } from 'lit-html';
import '../../../grader/pages/replay-player.ts';
import type { Replay } from '../../../grader/replay/replay.ts';
import type { Asked } from './news.ts';
import type { Context } from './tab.ts';

/** It is fetched when it is first opened, and no save changes it. */
let asked: Asked<Replay> = {};

export function recordingView({ news, redraw }: Context): TemplateResult {
  const load = async (): Promise<void> => {
    if (!asked.answer) asked = await news.ask('recording');
    redraw();
  };
  return html`<details class="recording" @toggle=${load}>
    <summary>Watch the finished game</summary>
    ${
      asked.answer
        ? html`<replay-player .isFailure=${false} .replay=${asked.answer}></replay-player>`
        : html`<p class="muted">${asked.problem ?? 'Loading…'}</p>`
    }
  </details>`;
}
