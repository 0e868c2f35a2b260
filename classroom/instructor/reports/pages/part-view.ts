import { html, nothing, type TemplateResult } from 'lit-html';
import { guard } from 'lit-html/directives/guard.js';
import { repeat } from 'lit-html/directives/repeat.js';
import '../../../../framework/machinery/sketch/arcade.css';
import { causeNote, sameCauseAs } from '../../../grader/grading/causes.ts';
import { passed, type ShownLine } from '../../../grader/grading/results.ts';
import { failureView } from '../../../grader/pages/failure-view.ts';
import { markdownView } from '../../../grader/pages/markdown-view.ts';
import { PAPERWORK, rounded, signed, type Comment } from '../../results/outcome.ts';
import type { ReportPart } from '../report-data.ts';
import './reports.css';

/** What a marker's page adds to a student's. */
export interface PartExtras {
  /** The ids of the lines that wait for a person. They come first, and open. */
  readonly asked?: readonly string[];
  /** What goes in the card of a line, or of a penalty. */
  inLine?(this: void, id: string): unknown;
  /** What goes in a line's row of the table. */
  inRow?(this: void, id: string): unknown;
  pictureOf?(this: void, path: string): string | undefined;
}

/** The first few with a cause of their own are open. A report with every line lost would otherwise have no end. */
const OPEN_LINES = 3;

/** What follows a student's score on one lab: each point lost beside their README, and every line. */
export function partView(part: ReportPart, extras: PartExtras = {}): TemplateResult {
  const { asked = [], inLine } = extras;
  const { status, cause, comments, unmarked } = part;
  const first = asked.flatMap((id) => part.lines.find((line) => line.id === id) ?? []);
  const lost = part.lines
    .filter((line) => !passed(line) && !first.includes(line) && !unmarked.includes(line.id))
    .filter(({ id }) => status === 'graded' || part.set.includes(id));
  const hasCard = ({ line }: Comment): boolean => [...first, ...lost].some(({ id }) => id === line);
  const isPenalty = ({ line, text }: Comment): boolean =>
    part.penalties.some(({ id, reason }) => id === line && reason === text);
  const loose = comments.filter((comment) => !hasCard(comment) && !isPenalty(comment));
  const ownCauses = lost.filter((line) => sameCauseAs(part.lines, line).length === 0);
  const open = [...first, ...ownCauses.slice(0, OPEN_LINES)];
  const cards = (lines: readonly ShownLine[]): unknown =>
    repeat(
      lines,
      ({ id }) => id,
      (line) => lineCard(part, line, open.includes(line), inLine?.(line.id)),
    );
  const askedCosts = asked.filter((id) => !part.lines.some((line) => line.id === id));
  const costCard = (id: string): TemplateResult => {
    const { points = 0, reason = `What the ${PAPERWORK[id] ?? id} costs` } =
      part.penalties.find((each) => each.id === id) ?? {};
    return html`<div class="card item">
      ${points > 0 ? html`<b class="bad">−${points}</b>` : nothing} ${reason}
      <span class="muted">${points > 0 ? `(${PAPERWORK[id] ?? id})` : nothing}</span>
      ${inLine?.(id)}
    </div>`;
  };
  const losses = [
    ...(cause ? [html`<p class="card"><b class="bad">No test could be run.</b> ${cause}</p>`] : []),
    ...loose.filter(({ points = 0 }) => points < 0).map(commentCard),
    ...part.penalties.filter(({ id }) => !asked.includes(id)).map(({ id }) => costCard(id)),
  ];
  const isNone = losses.length + lost.length === 0;
  const section = (title: string, items: readonly Comment[]): unknown =>
    items.length > 0
      ? html`<h3>${title}</h3>
          ${items.map(commentCard)}`
      : nothing;
  return html`
    <div class="beside">
      <div>
        ${
          asked.length > 0
            ? html`<h3>To decide</h3>
                ${cards(first)} ${askedCosts.map(costCard)}`
            : nothing
        }
        ${section(
          'Comments',
          loose.filter(({ points = 0 }) => points === 0),
        )}
        ${section(
          'Points added',
          loose.filter(({ points = 0 }) => points > 0),
        )}
        <h3>${asked.length > 0 ? 'Other points lost' : 'Points lost'}</h3>
        ${isNone ? (unmarked.length > 0 ? 'None so far.' : 'None.') : losses} ${cards(lost)}
      </div>
      ${guard([part.lab], () => readmeView(part, extras))}
    </div>
    ${part.score === null && !extras.inRow ? nothing : linesView(part, extras)}
  `;
}

export function scoreView({
  title,
  score,
  max,
  tier,
  holds,
  unmarked,
}: ReportPart): TemplateResult {
  return html`<div class="card">
    <h2>${title}</h2>
    <p class="score">
      ${score === null ? 'No score yet' : html`<b>${score}</b> / ${max}`}
      ${tier ? html`<span class="tag">Tier ${tier}</span>` : nothing}
    </p>
    ${holds.map((hold) => html`<p><b class="held">⚑ Held for a person to look at.</b> ${hold}</p>`)}
    ${
      unmarked.length > 0
        ? html`<p><b class="held">A person has yet to mark:</b> ${unmarked.join(', ')}.</p>`
        : nothing
    }
  </div>`;
}

export function commentView({ text, points, share, line, place }: Comment): TemplateResult {
  const amount = html`<b class=${Number(points) < 0 ? 'bad' : 'good'}>${signed(points ?? 0)}</b>`;
  return html`${points === undefined ? '✎' : amount}
    <span class="words">${text}</span>
    ${share ? html`<span class="muted">(${share})</span>` : nothing}
    ${line ? html`<code class="muted">${line}</code>` : nothing}
    ${place ? html`<pre><span class="muted">${place.path}:${place.line}</span>${`\n${place.code}`}</pre>` : nothing}`;
}

function commentCard(comment: Comment): TemplateResult {
  return html`<div class="card item">${commentView(comment)}</div>`;
}

function lineCard(
  part: ReportPart,
  line: ShownLine,
  isOpen: boolean,
  extra: unknown,
): TemplateResult {
  const { id, title, points, earned, hint, failures } = line;
  const comments = part.comments.filter((comment) => comment.line === id);
  const shared = causeNote(part.lines, line);
  let result = html`<b class="bad">−${rounded(points - earned)}</b>`;
  if (passed(line)) result = html`<b class="good">✓ ${earned}</b>`;
  if (part.unmarked.includes(id)) result = html`<b class="held">? / ${points}</b>`;
  return html`<details class="card" data-line=${id} ?open=${isOpen || comments.length > 0}>
    <summary>
      ${result} ${title}
      <code class="muted">${id}</code>
      ${shared ? html`<small class="cause">${shared}</small>` : nothing}
    </summary>
    ${part.set.includes(id) ? html`<p class="muted">A person gave it ${earned} of ${points}.</p>` : nothing}
    ${comments.map((comment) => html`<div class="comment">${commentView({ ...comment, line: undefined })}</div>`)}
    ${extra} ${hint ? html`<p><b>Hint:</b> ${hint}</p>` : nothing}
    ${failures.map((failure) => failureView(failure))}
  </details>`;
}

/** It is guarded, since a marker's page is drawn again after each decision. */
function readmeView({ readme }: ReportPart, { pictureOf }: PartExtras): TemplateResult {
  return html`<div class="readme">
    <h3>README</h3>
    ${
      readme === undefined
        ? html`<p class="muted">None was found.</p>`
        : html`<div class="card" tabindex="0">
            ${markdownView(readme, { under: 3, pictureOf })}
            <details>
              <summary class="muted">As it was typed</summary>
              <pre>${readme}</pre>
            </details>
          </div>`
    }
  </div>`;
}

function linesView({ lines, unmarked, set }: ReportPart, { inRow }: PartExtras): TemplateResult {
  function resultOf(line: ShownLine): TemplateResult {
    if (unmarked.includes(line.id)) return html`<span class="held">Not marked</span>`;
    if (set.includes(line.id)) return html`✎ Marked`;
    return passed(line)
      ? html`<span class="good">✓ Pass</span>`
      : html`<span class="bad">✗ Fail</span>`;
  }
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
              <td class="whole">${resultOf(line)}</td>
              <td>${line.title} <code class="muted">${line.id}</code> ${inRow?.(line.id)}</td>
              <td class="number">
                ${unmarked.includes(line.id) ? '?' : line.earned} / ${line.points}
              </td>
            </tr>`,
        )}
      </tbody>
    </table>`;
}
