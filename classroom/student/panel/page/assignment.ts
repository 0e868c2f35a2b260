import { html, nothing, type TemplateResult } from 'lit-html';
import { guard } from 'lit-html/directives/guard.js';
import { markdownView } from '../../../grader/pages/markdown-view.ts';
import { RUBRIC_TABLE } from '../../../project/assignment.ts';
import { partsOf } from '../../../project/lesson.ts';
import { neededView } from './course.ts';
import { textView } from './lesson-text.ts';
import { fold } from './memory.ts';
import { recordingView } from './recording.ts';
import { linesView } from './score.ts';
import type { Context } from './tab.ts';

const CONTRACT = '#contract';

/** The assignment, with each line's state in its table, and the contract that it sends one to. */
export function assignmentView(context: Context): TemplateResult {
  const { lab, lines } = context.state;
  const [before = '', after = ''] =
    lines.length > 0 ? lab.assignment.split(RUBRIC_TABLE) : [lab.assignment];
  const linkTo = (path: string): string | undefined =>
    path === 'contract.ts' ? CONTRACT : undefined;
  const part = (text: string): unknown =>
    guard([text], () => markdownView(text, { under: 1, linkTo }));
  const [isOpen, onToggle] = fold('contract');
  return html`<div @click=${showContract}>
    ${lab.isLesson ? nothing : neededView(context.state)}
    ${lab.hasRecording ? recordingView(context) : nothing}
    ${lab.isLesson ? textView(context, partsOf(lab.assignment).body) : [part(before), lines.length > 0 ? linesView(context) : nothing, part(after)]}
    <details id="contract" ?open=${isOpen} @toggle=${onToggle}>
      <summary>contract.ts</summary>
      <pre>${lab.contract}</pre>
    </details>
  </div>`;
}

/** A link can't find its target inside a shadow root. */
function showContract(event: MouseEvent & { target: Element; currentTarget: Element }): void {
  if (!event.target.closest(`a[href="${CONTRACT}"]`)) return;
  event.preventDefault();
  const details = event.currentTarget.querySelector<HTMLDetailsElement>(CONTRACT);
  details?.toggleAttribute('open', true);
  details?.querySelector('summary')?.focus();
  details?.scrollIntoView();
}
