import { html, nothing, type TemplateResult } from 'lit-html';
import { keyFor } from '../grading/boards.ts';
import type { ShownFailure } from '../grading/results.ts';
import type { Moment } from '../replay/replay.ts';
import type { Picture } from '../rubric/picture-error.ts';
import { keyView, withBoards } from './board-view.ts';
import { withPlaces } from './place-view.ts';
import './replay-player.ts';
import './replay.css';

/** One failed test: why it failed, beside its replay. `open` opens the real game at a moment. */
export function failureView(
  failure: ShownFailure,
  open?: (shown: Moment, now: Moment) => void,
): TemplateResult {
  const { test, message, place, callers, expected, actual, boardKey, calls, output, replay } =
    failure;
  const block = (title: string, content: unknown): TemplateResult | typeof nothing =>
    content === undefined
      ? nothing
      : html`<div>
          <b>${title}</b>
          <pre>${content}</pre>
        </div>`;
  const side = (title: string, text?: string, other?: string): unknown =>
    block(title, text === undefined ? text : withBoards(text, boardKey, other));
  const isCompared =
    boardKey !== undefined && [expected, actual].every((text) => keyFor([text], boardKey));
  return html`<div class="failure">
    <div>
      <p class="muted test">Test: ${test}</p>
      <p class="verdict">${withBoards(message, boardKey)}</p>
      ${place ? html`<p>at <code>${withPlaces(place)}</code></p>` : nothing}
      ${callers?.map((caller) => html`<p class="muted">called from <code>${withPlaces(caller)}</code></p>`)}
      <div class="sides">
        ${side('Expected', expected, actual)} ${side('Actual', actual, expected)}
      </div>
      ${boardKey ? keyView(boardKey, isCompared) : nothing}
      ${failure.pictures ? picturesView(failure.pictures) : nothing}
      ${block("The test's last calls", calls?.join('\n'))} ${block('It printed', output)}
    </div>
    ${replay?.moments.length ? html`<replay-player .open=${open} .replay=${replay}></replay-player>` : nothing}
  </div>`;
}

function picturesView(pictures: readonly Picture[]): TemplateResult {
  return html`<div class="pictures">
      ${pictures.map(
        ({ image, caption }) =>
          html`<figure>
            <img src=${image} alt="The frame that the test judged" />
            <figcaption>${caption}</figcaption>
          </figure>`,
      )}
    </div>
    <p class="muted">The grader uses no fonts, so it sees each letter as a pattern of blocks.</p>`;
}
