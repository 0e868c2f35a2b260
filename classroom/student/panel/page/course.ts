import { html, nothing, type TemplateResult } from 'lit-html';
import type { ShownLine } from '../../../grader/grading/results.ts';
import { isFinishedBy, type CourseStep } from '../../lesson-data.ts';
import type { PanelState } from '../panel-data.ts';

/** The lessons, with this one finished as soon as its check says so. */
export function stepsOf({ course = [], lab, check }: PanelState): CourseStep[] {
  const isDone = check !== undefined && isFinishedBy(check);
  return course.map((step) =>
    isDone && step.id === lab.id ? { ...step, isFinished: true } : step,
  );
}

export function courseView(state: PanelState): TemplateResult {
  const steps = stepsOf(state);
  const link = ({ id, title, address, isFinished }: CourseStep, at: number): TemplateResult =>
    html`<a
      href=${address}
      title=${title}
      class=${isFinished ? 'finished' : ''}
      aria-label="${title}${isFinished ? ', finished' : ''}"
      aria-current=${id === state.lab.id ? 'page' : nothing}
      >${isFinished ? '✓' : at + 1}</a
    >`;
  return html`<nav class="row course" aria-label="Lessons">
    ${steps.map(link)}
    <span class="muted"
      >${steps.filter(({ isFinished }) => isFinished).length} of ${steps.length} finished</span
    >
  </nav>`;
}

/** Sends a student from a failed line to the lesson that teaches it, if they have that. */
export function taughtInView({ course }: PanelState, { taughtIn }: ShownLine): unknown {
  const step = course?.find(({ id }) => id === taughtIn);
  return step ? html`<p><a href=${step.address}>${step.title}</a> teaches this.</p>` : nothing;
}

/** Links to the lessons that a lab's assignment names as code, of those that the student has. */
export function neededView({ course = [], lab }: PanelState): unknown {
  const links = course
    .filter(({ id }) => lab.assignment.includes(`\`${id}\``))
    .map(
      ({ title, address, isFinished }) =>
        html`<a href=${address}>${title}${isFinished ? ' ✓' : ''}</a>`,
    );
  return links.length > 0
    ? html`<nav class="row" aria-label="The lessons that it needs">${links}</nav>`
    : nothing;
}
