import { html, nothing, type TemplateResult } from 'lit-html';
import { manualNote, maxOf, passed, type ShownLine } from '../../../grader/grading/results.ts';
import type { PanelLine, PanelState } from '../panel-data.ts';
import type { Context } from './tab.ts';

const MARKS = {
  passes: ['✓', 'passes'],
  fails: ['✗', 'to do'],
  checking: ['…', 'being checked'],
  unknown: ['?', 'not known yet'],
  manual: ['✎', 'a person marks it'],
} as const;
export type Verdict = keyof typeof MARKS;

const MAX_NAMED = 6;

export function verdictOf(line: PanelLine, { check, problem }: PanelState): Verdict {
  if (line.isManual) return line.isPrivate || line.isUnchecked ? 'unknown' : 'manual';
  if (problem || (check && check.status !== 'graded')) return 'unknown';
  if (line.isWaiting) return 'checking';
  if (line.failures.length > 0) return 'fails';
  return passed(line) ? 'passes' : 'unknown';
}

export function markView(verdict: Verdict): TemplateResult {
  const [sign, words] = MARKS[verdict];
  return html`<span class="mark ${verdict}" role="img" aria-label=${words} title=${words}
    >${sign}</span
  >`;
}

export function pointsText(points: number): string {
  return `${points} ${points === 1 ? 'point' : 'points'}`;
}

/** A line's name, which leads to it under Next step. */
export function lineButton({ choose }: Context, { id, failures }: ShownLine): TemplateResult {
  const name = { line: id, test: failures[0]?.test ?? '' };
  return html`<button class="link" @click=${() => choose(name)}>${id}</button>`;
}

/** It stands above every tab: the lines' score, and what the latest save did to it. */
export function scoreView(context: Context): TemplateResult {
  const { state } = context;
  const isChecking = !state.check && !state.problem;
  const bar = state.lines.map(
    (line) =>
      html`<i class=${verdictOf(line, state)} style="flex: ${line.points}" title=${line.id}></i>`,
  );
  const left = state.lines.filter(({ isWaiting }) => isWaiting).length;
  const doing = left > 0 ? `${left} ${left === 1 ? 'line' : 'lines'} to go` : '';
  return html`<div class="score" role="status" aria-busy=${isChecking}>
    <div class="headline">
      ${isChecking ? html`<b class="muted">Checking…</b>` : totalView(state)}
      <span class="bar" aria-hidden="true">${bar}</span>
      <span class="muted doing">${isChecking ? doing : 'Up to date'}</span>
    </div>
    ${changesView(context)}
  </div>`;
}

function totalView({ check }: PanelState): TemplateResult {
  if (check?.status === 'ungradable') return html`<b class="bad">Your code does not run</b>`;
  if (check?.status !== 'graded') return html`<b class="bad">No score yet</b>`;
  return html`<b class="points">${check.earned} / ${check.max}</b>
    ${check.tier ? html`<span>tier ${check.tier}</span>` : nothing}`;
}

function changesView(context: Context): unknown {
  const { state } = context;
  const group = (verdict: string, kind: string, words: string, sign: string): unknown => {
    const changed = state.lines.filter(
      (line) => state.changed?.includes(line.id) && verdictOf(line, state) === verdict,
    );
    if (changed.length === 0) return nothing;
    return html`<p class="change ${kind}">
      <b>${words} (${sign}${maxOf(changed)}):</b>
      ${changed.slice(0, MAX_NAMED).map((line) => lineButton(context, line))}
      ${changed.length > MAX_NAMED ? `and ${changed.length - MAX_NAMED} more` : nothing}
    </p>`;
  };
  return [
    group('fails', 'broken', '✗ Just broken', '−'),
    group('passes', 'won', '✓ Just won', '+'),
  ];
}

function whyNotHere({ isPrivate, isUnchecked }: ShownLine): string {
  if (isPrivate) return 'Tested privately.';
  return isUnchecked ? "This browser can't check pictures." : 'A person marks this.';
}

/** Each line with its state. */
export function linesView(context: Context): TemplateResult {
  const { state } = context;
  const later = manualNote(state.lines);
  const hasTiers = state.lines.some(({ tier }) => tier !== undefined);
  const row = (line: ShownLine): TemplateResult =>
    html`<tr>
      <th scope="row">${markView(verdictOf(line, state))} ${lineButton(context, line)}</th>
      <td>
        ${line.title}${line.isManual ? html` <span class="muted">(${whyNotHere(line)})</span>` : nothing}
      </td>
      ${hasTiers ? html`<td>${line.tier}</td>` : nothing}
      <td class="number">${line.points}</td>
    </tr>`;
  return html`<table class="lines">
      <thead>
        <tr>
          <th>Line</th>
          <th>What it asks</th>
          ${hasTiers ? html`<th>Tier</th>` : nothing}
          <th class="number">Points</th>
        </tr>
      </thead>
      <tbody>
        ${state.lines.map(row)}
      </tbody>
    </table>
    ${later ? html`<p class="muted">${later}</p>` : nothing}`;
}
