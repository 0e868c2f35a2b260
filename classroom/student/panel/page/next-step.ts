import { html, nothing, type TemplateResult } from 'lit-html';
import { guard } from 'lit-html/directives/guard.js';
import { live } from 'lit-html/directives/live.js';
import { causeNote } from '../../../grader/grading/causes.ts';
import { firstFew } from '../../../grader/grading/first-few.ts';
import type { ShownFailure, ShownLine } from '../../../grader/grading/results.ts';
import { failureView } from '../../../grader/pages/failure-view.ts';
import { markdownView } from '../../../grader/pages/markdown-view.ts';
import { withPlaces } from '../../../grader/pages/place-view.ts';
import type { Moment } from '../../../grader/replay/replay.ts';
import { ruleOf } from '../../../project/assignment.ts';
import type { Check } from '../panel-data.ts';
import { taughtInView } from './course.ts';
import { hintsView } from './hints.ts';
import { fold, memory, remember } from './memory.ts';
import { linesView, markView, pointsText, verdictOf } from './score.ts';
import type { Context } from './tab.ts';
import { momentOf } from './test-moment.ts';

const MAX_TYPE_ERRORS = 20;

export function nextStepView(context: Context): unknown {
  const { check, problem, lines, inHand } = context.state;
  if (problem) return stopView('The check could not be run', problem);
  if (lines.length === 0) return html`<p class="muted">The first check takes a few seconds.</p>`;
  if (check?.status === 'error') {
    return stopView('The grader failed. Please tell your instructor', check.cause);
  }
  if (check?.status === 'ungradable') {
    return html`${stopView('Mend this first: no test can be run', check.cause)}
      <p>The check runs again when your code changes.</p>
      ${typeErrorsView(context)}`;
  }

  const next = lines.find(({ failures }) => failures.length > 0);
  const named = (id?: string): ShownLine | undefined => lines.find((line) => line.id === id);
  const line = named(memory.chosen?.line) ?? next ?? (check ? undefined : named(inHand));
  const done = check
    ? doneView(context, check)
    : html`<p class="muted">No line has failed so far.</p>`;
  const [isOpen, onToggle] = fold('lines', true);
  return html`${check?.warnings.map((warning) => html`<p class="warning">${withPlaces(warning)}</p>`)}
    ${line ? lineView(context, line, next) : done} ${typeErrorsView(context)}
    <details ?open=${isOpen} @toggle=${onToggle}>
      <summary>All lines</summary>
      ${linesView(context)}
    </details>`;
}

function stopView(heading: string, cause?: string): TemplateResult {
  return html`<h2>${heading}</h2>
    <pre class="problem">${withPlaces(cause)}</pre>`;
}

function doneView({ goTo }: Context, { unknown }: Check): TemplateResult {
  return html`<h2 class="good">
      ✓ Every ${unknown.length > 0 ? 'line that is checked here' : 'line'} passes
    </h2>
    ${unknown.map((note) => html`<p>${note}</p>`)}
    <p><button class="primary" @click=${() => goTo('hand-in')}>Go on to hand in</button></p>`;
}

function lineView(context: Context, line: ShownLine, next?: ShownLine): TemplateResult {
  const { id, title, points, failures } = line;
  const chosen = memory.chosen?.line === id ? memory.chosen.test : '';
  const failure = chosen ? failures.find(({ test }) => test === chosen) : failures[0];
  const verdict = verdictOf(line, context.state);
  const [first] = failures;
  const shared = causeNote(context.state.lines, line);
  const onward = html`<button
    class=${failure ? 'link' : 'primary'}
    @click=${() => context.choose(first && !failure ? { line: id, test: first.test } : undefined)}
  >
    ${first && !failure ? 'Show the next test that fails' : next ? `Next: ${next.id}` : 'Go on'}
  </button>`;
  const outcome = {
    passes: chosen
      ? `✓ The test “${chosen}” passes now, and so does the line.`
      : '✓ This line passes.',
    fails: `✓ The test “${chosen}” passes now.`,
    checking: 'Checking this line…',
    manual: 'A person marks this line after you hand in.',
    unknown: 'It is tested privately, so its points can’t be known until your work is graded.',
  }[verdict];
  return html`<h2>
      ${line === next ? 'Next:' : markView(verdict)} ${title}
      <small class="muted"><code>${id}</code>, ${pointsText(points)}</small>
      ${failure && line !== next ? html`<small>${onward}</small>` : nothing}
    </h2>
    ${
      failure
        ? nothing
        : html`<p class=${outcome.startsWith('✓') ? 'good' : ''}>${outcome}</p>
            ${next || context.state.check ? html`<p>${onward}</p>` : nothing}`
    }
    ${shared ? html`<p>${shared}</p>` : nothing}
    ${failure ? [hintsView(context, line), taughtInView(context.state, line)] : nothing}
    ${ruleView(context, line)} ${failure ? testView(context, line, failure) : nothing}`;
}

function ruleView({ state, goTo }: Context, line: ShownLine): unknown {
  const { assignment } = state.lab;
  const [isOpen, onToggle] = fold('rule');
  return guard([line.id, assignment], () => {
    const rule = ruleOf(line.id, assignment);
    if (!rule) {
      return html`<p>
        <button class="link" @click=${() => goTo('assignment')}>Read the rules</button>
      </p>`;
    }
    // Its first words show even while it is folded, and the replay keeps its place on the screen.
    const start = rule.replaceAll(/<!--.*?-->|[*`|]/g, '').slice(0, 200);
    return html`<details class="rule" ?open=${isOpen} @toggle=${onToggle}>
      <summary>
        <b>The rule:</b>
        <span class="muted">${start}</span>
      </summary>
      ${markdownView(rule, { under: 2 })}
    </details>`;
  });
}

export function testView(
  context: Context,
  { id, failures }: ShownLine,
  failure: ShownFailure,
): TemplateResult {
  const name = { line: id, test: failure.test };
  const { answer, problem } = context.news.get('failure', name);
  const pick = ({ target }: { target: HTMLSelectElement }): void =>
    context.choose({ line: id, test: failures[target.selectedIndex]?.test ?? '' });
  const open = (shown: Moment, now: Moment): void => {
    const moment = { ...momentOf(answer?.moves ?? [], shown.game, now), line: id, ms: shown.ms };
    remember({ moment, chosen: name });
    // A fresh load gives the game's variables a fresh start, as each test does.
    context.host.restartGame();
    context.goTo('objects');
  };
  const chooser = html`<label class="tests">
    <b>${failures.length} tests fail:</b>
    <select @change=${pick}>
      ${failures.map(
        ({ test }) => html`<option .selected=${live(test === failure.test)}>${test}</option>`,
      )}
    </select>
  </label>`;
  return html`<div class="test-view ${failures.length > 1 ? 'has-chooser' : ''}">
    ${failures.length > 1 ? chooser : nothing}
    ${answer ? failureView(answer.shown, open) : failureView(failure)}
    ${answer === undefined ? html`<p class=${problem ? 'bad' : 'muted'}>${problem ?? 'Recording the replay…'}</p>` : nothing}
  </div>`;
}

export function typeErrorsView({ state }: Context): unknown {
  const { typeErrors: errors = [] } = state;
  if (errors.length === 0) return nothing;
  const [isOpen, onToggle] = fold('types', true);
  return html`<details ?open=${isOpen} @toggle=${onToggle}>
    <summary>
      Type errors (${errors.length})
      <span class="muted">They cost no points, but are often the bug.</span>
    </summary>
    <pre>${withPlaces(firstFew(errors, MAX_TYPE_ERRORS).join('\n'))}</pre>
  </details>`;
}
