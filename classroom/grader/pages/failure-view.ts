import { html, nothing, type TemplateResult } from 'lit-html';
import type { ShownFailure } from '../grading/results.ts';
import type { Picture } from '../rubric/picture-error.ts';
import './replay-player.ts';
import './replay.css';

/** One failed test: why it failed, beside the student's game playing it. */
export function failureView(failure: ShownFailure): TemplateResult {
  const { test, message, place, expected, actual, calls, output, replay } = failure;
  const block = (title: string, text: string | undefined): TemplateResult | typeof nothing =>
    text === undefined
      ? nothing
      : html`<div>
          <b>${title}</b>
          <pre>${text}</pre>
        </div>`;
  return html`<div class="failure">
    <div>
      <p class="muted">Test: ${test}</p>
      <p class="verdict">${message}</p>
      ${place ? html`<p>at <code>${place}</code></p>` : nothing}
      <div class="sides">${block('Expected', expected)} ${block('Actual', actual)}</div>
      ${failure.pictures ? picturesView(failure.pictures) : nothing}
      ${block("The test's last calls", calls?.join('\n'))} ${block('It printed', output)}
    </div>
    ${replay?.moments.length ? html`<replay-player .replay=${replay}></replay-player>` : nothing}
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
