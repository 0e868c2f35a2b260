import { html, nothing, type TemplateResult } from 'lit-html';
import '../../../../framework/sketch/arcade.css';
import { rounded } from '../../results/outcome.ts';
import { passed, type ShownLine } from '../../../grader/grading/results.ts';
import { failureView } from '../../../grader/pages/failure-view.ts';
import type { ReportPart } from '../report-data.ts';
import './reports.css';

/** A student's grade on one lab: the score, each point lost beside their README, and every line. */
export function partView(part: ReportPart): TemplateResult {
  if (part.isAbsent) {
    return html`<h2>${part.title}</h2>
      <p>This lab was not handed in.</p>`;
  }
  const lost = part.status === 'graded' ? part.lines.filter((line) => !passed(line)) : [];
  const hasLost = lost.length + part.penalties.length > 0;
  return html`
    ${scoreView(part)}
    <div class="beside">
      <div>
        <h3>Points lost</h3>
        ${part.cause ?? (hasLost ? nothing : 'None on any line.')}
        ${part.penalties.map(
          ({ points, reason }) => html`<p class="card"><b class="bad">−${points}</b> ${reason}</p>`,
        )}
        ${lost.map(lostView)}
      </div>
      <div class="readme">
        <h3>README</h3>
        ${
          part.readme === undefined
            ? html`<p class="muted">None was found.</p>`
            : html`<pre tabindex="0">${part.readme}</pre>`
        }
      </div>
    </div>
    ${part.score === null ? nothing : linesView(part)}
  `;
}

function scoreView({ title, score, max, tier, holds, overrides }: ReportPart): TemplateResult {
  return html`<div class="card">
    <h2>${title}</h2>
    <p class="score">
      ${score === null ? 'No score yet' : html`<b>${score}</b> / ${max}`}
      ${tier ? html`<span class="tag">Tier ${tier}</span>` : nothing}
    </p>
    ${holds.map((hold) => html`<p><b class="held">⚑ Held for a person to look at.</b> ${hold}</p>`)}
    ${overrides.map(
      ({ line, points, reason, isStale }) =>
        html`<p>
          <b>✎ Set by the instructor:</b>
          <code>${line}</code>${line === 'release' ? '' : `, ${points} points`}. ${reason}
          ${isStale ? html`<b class="held">It is out of date.</b>` : nothing}
        </p>`,
    )}
  </div>`;
}

/** The first few are open. A report with every line lost would otherwise have no end. */
const OPEN_LINES = 3;

function lostView(line: ShownLine, index: number): TemplateResult {
  const { id, title, points, earned, hint, failures } = line;
  return html`<details class="card" ?open=${index < OPEN_LINES}>
    <summary>
      <b class="bad">−${rounded(points - earned)}</b> ${title}
      <code class="muted">${id}</code>
    </summary>
    ${hint ? html`<p><b>Hint:</b> ${hint}</p>` : nothing} ${failures.map(failureView)}
  </details>`;
}

function linesView({ lines }: ReportPart): TemplateResult {
  return html`<h3>Every line</h3>
    <table>
      <thead>
        <tr>
          <th>Result</th>
          <th>What it asks</th>
          <th class="number">Points</th>
        </tr>
      </thead>
      <tbody>
        ${lines.map(
          (line) =>
            html`<tr>
              <td class="whole">
                ${passed(line) ? html`<span class="good">✓ Pass</span>` : html`<span class="bad">✗ Fail</span>`}
              </td>
              <td>${line.title} <code class="muted">${line.id}</code></td>
              <td class="number">${line.earned} / ${line.points}</td>
            </tr>`,
        )}
      </tbody>
    </table>`;
}
