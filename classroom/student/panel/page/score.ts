import { html, nothing, type TemplateResult } from 'lit-html';
import { passed, type ShownLine } from '../../../grader/grading/results.ts';
import type { Check } from '../panel-data.ts';
import type { Context } from './tab.ts';

const MARKS = {
  passes: ['✓', 'passes'],
  fails: ['✗', 'to do'],
  unknown: ['?', 'not known yet'],
  manual: ['✎', 'a person marks it'],
} as const;

const MAX_NAMED = 6;

export function verdictOf(line: ShownLine, { status }: Check): keyof typeof MARKS {
  if (line.isManual) return line.isPrivate ? 'unknown' : 'manual';
  if (status !== 'graded') return 'unknown';
  if (line.failures.length > 0) return 'fails';
  return passed(line) ? 'passes' : 'unknown';
}

export function markView(verdict: keyof typeof MARKS): TemplateResult {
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
  const { check, isChecking, problem } = context.state;
  const isGraded = check?.status === 'graded' && !problem;
  const bar = check?.lines.map(
    (line) =>
      html`<i class=${verdictOf(line, check)} style="flex: ${line.points}" title=${line.id}></i>`,
  );
  const headline = isGraded
    ? html`<b class="points">${check.earned} / ${check.max}</b>
        ${check.tier ? html`<span>tier ${check.tier}</span>` : nothing}`
    : html`<b class=${check || problem ? 'bad' : 'muted'}>
        ${check?.status === 'ungradable' && !problem ? 'Your code does not run' : 'No score yet'}
      </b>`;
  return html`<div class="score" role="status" aria-busy=${isChecking}>
    <div class="headline">
      ${headline}
      <span class="bar" aria-hidden="true">${bar}</span>
      <span class="muted doing">${isChecking ? 'Checking…' : 'Up to date'}</span>
    </div>
    ${isGraded ? changesView(context, check) : nothing}
  </div>`;
}

function changesView(context: Context, { lines }: Check): unknown {
  const { won = [], broken = [] } = context.state.changes ?? {};
  const group = (ids: readonly string[], kind: string, words: string, sign: string): unknown => {
    const changed = lines.filter(({ id }) => ids.includes(id));
    const points = changed.reduce((total, line) => total + line.points, 0);
    if (changed.length === 0) return nothing;
    return html`<p class="change ${kind}">
      <b>${words} (${sign}${points}):</b>
      ${changed.slice(0, MAX_NAMED).map((line) => lineButton(context, line))}
      ${changed.length > MAX_NAMED ? `and ${changed.length - MAX_NAMED} more` : nothing}
    </p>`;
  };
  return [group(broken, 'broken', '✗ Just broken', '−'), group(won, 'won', '✓ Just won', '+')];
}

/** Each line with its state. */
export function linesView(context: Context, check: Check): TemplateResult {
  const hasTiers = check.lines.some(({ tier }) => tier !== undefined);
  const row = (line: ShownLine): TemplateResult =>
    html`<tr>
      <th scope="row">${markView(verdictOf(line, check))} ${lineButton(context, line)}</th>
      <td>
        ${line.title}${line.isManual ? html` <span class="muted">(${line.isPrivate ? 'Tested privately.' : 'A person marks this.'})</span>` : nothing}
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
        ${check.lines.map(row)}
      </tbody>
    </table>
    ${check.unknown.map((note) => html`<p class="muted">${note}</p>`)}`;
}
