import { html, nothing, type TemplateResult } from 'lit-html';
import { progressOf } from '../../../../uml/drawn/agreement.ts';
import { maxOf } from '../../../grader/grading/results.ts';
import { withPlaces } from '../../../grader/pages/place-view.ts';
import { whyNotUpload, type Check, type Packed } from '../panel-data.ts';
import { lineButton, markView, pointsText, type Verdict } from './score.ts';
import type { Context } from './tab.ts';

let isPacking = false;
let packProblem: string | undefined;

export function handInView(context: Context): TemplateResult {
  const { lab, check, packed, problem } = context.state;
  const pack = async (): Promise<void> => {
    if (isPacking) return;
    isPacking = true;
    context.redraw();
    packProblem = (await context.news.ask('pack')).problem;
    isPacking = false;
    context.redraw();
  };
  const outcome = packProblem
    ? html`<pre class="problem">${packProblem}</pre>`
    : packed && packedView(context, packed);
  return html`<h2>Before you hand in</h2>
    ${check && !problem ? checklistView(context, check) : html`<p class="muted">${problem ?? 'Checking…'}</p>`}
    <p>
      <button class="primary" aria-disabled=${isPacking} @click=${pack}>Pack ${lab.zip}</button>
    </p>
    <div role="status">
      ${isPacking ? html`<p class="muted">Packing, and then grading the zip…</p>` : outcome}
    </div>`;
}

function checklistView(context: Context, check: Check): TemplateResult {
  const { id, penalties, isDesignFirst } = context.state.lab;
  const item = (verdict: Verdict, title: string, words: unknown): TemplateResult =>
    html`<li>
      ${markView(verdict)} <span><b>${title}</b> ${words}</span>
    </li>`;
  if (check.status !== 'graded') {
    return html`<ul class="checklist">
      ${item('fails', 'Code.', withPlaces(`No test can be run. ${check.cause}`))}
    </ul>`;
  }

  const failing = check.lines.filter(({ failures }) => failures.length > 0);
  const paper = (name: 'uml' | 'readme', title: string, whenThere: unknown): unknown => {
    const missing = check.paperwork.find((each) => each.id === name);
    if (missing?.isAutomatic) return item('passes', title, missing.advice);
    if (missing) {
      const { reason, advice, points } = missing;
      return item('fails', title, `${reason} ${advice} Without it you lose ${pointsText(points)}.`);
    }
    const isInDoubt = check.holds.some(({ lines }) => lines?.includes(name));
    return penalties[name] > 0 ? item(isInDoubt ? 'unknown' : 'passes', title, whenThere) : nothing;
  };
  const agreement = isDesignFirst && context.news.get('design').answer?.agreement;
  return html`<ul class="checklist">
    ${
      failing.length === 0
        ? item('passes', 'Code.', 'No test fails.')
        : item(
            'fails',
            'Code.',
            html`${pointsText(maxOf(failing))} still to win:
            ${failing.map((line) => lineButton(context, line))}`,
          )
    }
    ${paper('readme', 'README.', `labs/${id}/README.md is written. List any bug that you know of there.`)}
    ${paper('uml', 'Diagram.', check.diagram)}
    ${agreement ? item(agreement.built < agreement.planned ? 'unknown' : 'passes', 'Design.', progressOf(agreement)) : nothing}
    ${check.unknown.map((note) => item('unknown', 'After you hand in.', note))}
    ${check.warnings.filter((text) => text !== check.diagram).map((text) => item('fails', 'Mind.', text))}
  </ul>`;
}

function packedView({ state, host }: Context, packed: Packed): TemplateResult {
  const { status, cause, score, max, earned, tier, paperwork, unknown, warnings, zip } = packed;
  const objection = whyNotUpload(state, packed);
  const total =
    status === 'error' ? 'has no score' : `scores ${score} / ${max}${tier ? `, tier ${tier}` : ''}`;
  const upload = html`<p>
    Upload this file as it is: <code class="path">${zip}</code>
    ${host.download ? html`<button class="link" @click=${host.download}>Download it again</button>` : nothing}
  </p>`;
  return html`<div class="card packed">
    ${objection ? html`<p class="warning">${objection}</p>` : nothing}
    <h3>${state.lab.zip} ${total}</h3>
    ${cause ? html`<pre class="problem">${withPlaces(cause)}</pre>` : nothing}
    ${paperwork.length > 0 ? html`<p>The lines earn ${earned}.</p>` : nothing}
    ${paperwork.map(({ points, reason }) => html`<p class="bad">−${points}: ${reason}</p>`)}
    ${[...unknown, ...warnings].map((note) => html`<p>${note}</p>`)} ${objection ? nothing : upload}
  </div>`;
}
