// Next step, in a lesson: its text a step at a time, and then its ending.
import { html, nothing, type TemplateResult } from 'lit-html';
import type { ShownFailure, ShownLine } from '../../../grader/grading/results.ts';
import { partsOf, stepOf } from '../../../project/lesson.ts';
import { isFinishedBy } from '../../lesson-data.ts';
import { courseView, stepsOf } from './course.ts';
import { hintsView } from './hints.ts';
import { solutionsView, textView } from './lesson-text.ts';
import './lesson.css';
import { fold, memory, remember } from './memory.ts';
import { nextStepView, testView, typeErrorsView } from './next-step.ts';
import { linesView, verdictOf } from './score.ts';
import type { Context } from './tab.ts';

export function lessonView(context: Context): TemplateResult {
  const { state } = context;
  const { check, problem, lines } = state;
  const isStopped = problem !== undefined || (check !== undefined && check.status !== 'graded');
  const chosen = lines.find(({ id }) => id === memory.chosen?.line);
  // A step that was chosen gives way as soon as it is won.
  const picked = chosen?.failures.length ? chosen : undefined;
  const broken = lines.find(({ alreadyPasses, failures }) => alreadyPasses && failures.length > 0);
  const steps = lines.filter(({ alreadyPasses }) => !alreadyPasses);
  // Half-way through a step the game may well be broken. The step stays in view until it is mended.
  if (check && !isStopped && !broken) {
    remember({ step: steps.find(({ failures }) => failures.length > 0)?.id });
  }
  const step =
    (picked?.alreadyPasses ? undefined : picked) ?? steps.find(({ id }) => id === memory.step);

  const [isOpen, onToggle] = fold('lines');
  return html`${courseView(state)} ${isStopped ? nextStepView(context) : nothing}
    ${broken ? brokenView(context, broken) : nothing}
    ${step ? stepView(context, step, steps, !broken) : nothing}
    ${check && isFinishedBy(check) ? endingView(context) : nothing}
    ${check || step || isStopped ? nothing : html`<p class="muted">Checking your work…</p>`}
    ${isStopped ? nothing : typeErrorsView(context)}
    <details ?open=${isOpen} @toggle=${onToggle}>
      <summary>All steps</summary>
      ${linesView(context)}
    </details>`;
}

function brokenView(context: Context, line: ShownLine): TemplateResult {
  const { message, place } = line.failures[0] ?? {};
  const [isOpen, onToggle] = fold('broken');
  return html`<section class="broken-game">
    <h2>The game has stopped working</h2>
    <p>That is normal half-way through a step. Finish the step below, or undo your last change.</p>
    <details ?open=${isOpen} @toggle=${(event: ToggleEvent) => (onToggle(event), context.redraw())}>
      <summary>${message}${place ? `, at ${place}` : ''}</summary>
      ${isOpen ? failedView(context, line) : nothing}
    </details>
  </section>`;
}

function stepView(
  context: Context,
  line: ShownLine,
  steps: readonly ShownLine[],
  showsTest: boolean,
): TemplateResult {
  const { state } = context;
  const { assignment } = state.lab;
  const at = steps.indexOf(line);
  const isFailing = verdictOf(line, state) === 'fails';
  return html`${at === 0 ? textView(context, partsOf(assignment).opening) : nothing}
    <h2 class="step">
      ${line.title}
      <small class="muted"
        >Step ${at + 1} of ${steps.length}, in <code>labs/${state.lab.id}/</code></small
      >
    </h2>
    ${textView(context, stepOf(line, assignment))}
    ${isFailing && showsTest ? [notYetView(line), failedView(context, line)] : hintsView(context, line)}`;
}

/** While a long step pushes its test out of sight, this stays at the foot of the tab. */
function notYetView(line: ShownLine): TemplateResult {
  const showTest = ({ currentTarget }: { currentTarget: Element }): void =>
    currentTarget.nextElementSibling?.scrollIntoView();
  return html`<button class="not-yet" @click=${showTest}>
    <span><b class="bad">✗ Not yet:</b> ${shownFailureOf(line)?.message}</span>
  </button>`;
}

function shownFailureOf({ failures }: ShownLine): ShownFailure | undefined {
  return failures.find(({ test }) => test === memory.chosen?.test) ?? failures[0];
}

function failedView(context: Context, line: ShownLine): TemplateResult {
  const failure = shownFailureOf(line);
  return html`${hintsView(context, line)} ${failure ? testView(context, line, failure) : nothing}`;
}

function endingView(context: Context): TemplateResult {
  const { state } = context;
  const steps = stepsOf(state);
  const later = steps.slice(steps.findIndex(({ id }) => id === state.lab.id));
  const next = [...later, ...steps].find(({ isFinished }) => !isFinished);
  return html`<h2 class="good">✓ You have finished this lesson</h2>
    ${textView(context, partsOf(state.lab.assignment).ending)} ${solutionsView(context)}
    <p>
      ${next ? html`<a class="button primary" href=${next.address}>Go on to ${next.title}</a>` : 'You have finished them all.'}
    </p>`;
}
