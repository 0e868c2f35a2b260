// What stays beside a student's work, whichever view of it is shown.
import { html, nothing, type TemplateResult } from 'lit-html';
import { keyed } from 'lit-html/directives/keyed.js';
import { repeat } from 'lit-html/directives/repeat.js';
import { sourceAddress } from '../../reports/pages/source-view.ts';
import type { ReviewPart } from '../../reports/report-data.ts';
import type { Mark } from '../../results/marks.ts';
import { PAPERWORK, signed, type Question } from '../../results/outcome.ts';
import { ADJUSTMENT, RELEASE } from '../../results/rulings.ts';
import type { DeskReviewData, Draft, ShownMark, StudentState } from '../desk-data.ts';
import { amountView, remarkButton, submitter, wordingFields, wordingIn } from './forms.ts';
import { undo, unset, type Marking } from './marking.ts';
import { keptAs } from './unsaved.ts';

const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });
const OUT_OF_DATE = html`<span class="tag held">Out of date</span>`;
const ABOVE_MAXIMUM = html`<p class="question look notice">
  <b>Above the maximum.</b> <span>A gradebook may refuse this score.</span>
</p>`;
const ZERO_DROPPED = html`<p class="question look notice">
  <b>Enter this 0 in Moodle by hand.</b>
  <span
    >Its import may take a 0 for no grade. Export leaves out this student's comments and report
    until you have done so, and graded again with a fresh worksheet.</span
  >
</p>`;
export const REMARK_KEYS = 9;

export function lateView({ isLate, lateBy }: DeskReviewData): unknown {
  if (!isLate) return nothing;
  return lateBy
    ? html`<p class="notice"><b>Late by ${lateBy}.</b></p>`
    : html`<p class="notice"><b>Late.</b> <span>The download doesn't say by how much.</span></p>`;
}

/** The lab, the score, and each question that waits for an answer. */
export function standingView(marking: Marking, part: ReviewPart): TemplateResult {
  const { lab, title, score, max, tier, questions, unmarked, looks } = part;
  let state = html`<span class="tag good">Ready</span>`;
  if (unmarked.length > 0) state = html`<span class="tag held">${unmarked.length} to mark</span>`;
  if (questions.length > 0) state = html`<span class="tag held">⚑ Held</span>`;
  return html`<h2>${title}</h2>
    <p class="score">
      ${score === null ? 'No score yet' : html`<b>${score}</b> / ${max}`} ${state}
      ${tier ? html`<span class="tag">Tier ${tier}</span>` : nothing}
    </p>
    ${score !== null && score > max ? ABOVE_MAXIMUM : nothing}
    ${score === 0 && marking.data.zeroDroppedIn.includes(lab) ? ZERO_DROPPED : nothing}
    ${questions.map(
      (question) =>
        html`<div class="question">
          <p>${question.reason}</p>
          ${answersView(marking, part, question)}
        </div>`,
    )}
    ${looks.map((look) => html`<p class="question look"><b>Worth a look.</b> ${look}</p>`)}`;
}

function answersView(marking: Marking, part: ReviewPart, question: Question): TemplateResult {
  const { kind, remedy, keys, lines = [] } = question;
  const marks = marking.state.marks.filter(({ id }) => question.marks?.includes(id));
  const undoButtons = marks.map((mark) =>
    button(marking, marks.length > 1 ? `Undo ${mark.by}'s` : 'Undo it', () => undo([mark])),
  );
  const row = (...buttons: unknown[]): TemplateResult => html`<div class="row">${buttons}</div>`;
  if (kind === 'disagreement') {
    const sides = [
      ...marks.flatMap((mark) => (mark.kind === 'line' ? mark : [])),
      ...(question.rows ?? []).map((each) => ({ ...each, by: 'overrides.csv', text: each.reason })),
    ];
    return row(
      sides.map(({ by, line, points, text }) =>
        button(marking, `Settle on ${by}'s ${points}`, () => [
          marking.setLine(part.lab, line, points, text, true),
        ]),
      ),
    );
  }
  if (kind === 'override' && marks.length > 0) {
    return row(
      button(marking, 'It still holds', () => marks.map((mark) => marking.confirm(part, mark))),
      undoButtons,
    );
  }
  const left = unset(part, lines);
  const advice = left.length < lines.length ? `Still to set: ${left.join(', ')}` : remedy;
  const words = { crossed: 'Both count', override: 'It still holds' }[kind] ?? 'Release as it is';
  const release = keys && button(marking, words, () => marking.release(part, question));
  return html`${marks.length === 0 ? html`<p class="muted">${advice}${keys ? ', or:' : '.'}</p>` : nothing}
  ${row(release, undoButtons)}`;
}

export function remarksView(marking: Marking, lab: string): TemplateResult {
  return html`<h3>Remarks</h3>
    <ul class="plain-list remarks">
      ${repeat(
        marking.state.remarks,
        ({ id }) => id,
        (remark, index) =>
          html`<li>
            ${remarkButton(marking, remark.id, { lab }, html`${index < REMARK_KEYS ? html`<kbd>${index + 1}</kbd>` : nothing} ${remark.text}`)}
            ${keyed(remark.wordings.map(({ id }) => id).join(), remarkEditor(marking, remark))}
          </li>`,
      )}
    </ul>`;
}

function remarkEditor(marking: Marking, remark: StudentState['remarks'][number]): TemplateResult {
  const { id, wordings, students, isDisputed } = remark;
  const replaces = wordings.map((mark) => mark.id);
  const save = submitter(marking, (fields) => [
    { kind: 'wording', remark: id, ...wordingIn(fields), replaces },
  ]);
  const isFirst = wordings.every((mark) => !mark.replaces);
  return html`<details ?open=${isDisputed}>
    <summary aria-label="Change the remark: ${remark.text}">Change</summary>
    <form
      class="decide"
      autocomplete="off"
      aria-label="Change the remark"
      ${keptAs('remark', id)}
      @submit=${save}
    >
      ${wordings.map((mark) => html`<p>${isDisputed ? html`${mark.text} ${amountView(mark)}` : nothing} ${signature(mark)}</p>`)}
      ${wordingFields('The remark', remark)}
      <div class="row">
        <button>Change it for ${students} ${students === 1 ? 'student' : 'students'}</button>
        ${wordings.length > 0 ? button(marking, isFirst ? 'Remove' : 'Undo the change', () => undo(wordings)) : nothing}
      </div>
    </form>
  </details>`;
}

/** Every decision about the student, with who made it and when. */
export function decisionsView(marking: Marking, parts: readonly ReviewPart[]): unknown {
  const itemView = (mark: ShownMark): unknown => {
    const part = parts.find(({ lab }) => lab === mark.lab);
    if (!part) return nothing;
    const [undone] = mark.undos;
    const isStale = mark.stands && marking.isStale(mark);
    const canConfirm = isStale && mark.kind !== 'release' && mark.kind !== 'done';
    return html`<li>
      <div>
        ${parts.length > 1 ? html`<small class="muted">${part.title}:</small>` : nothing}
        ${markView(marking, part, mark)} ${isStale ? OUT_OF_DATE : nothing}
        <div>${signature(mark)}</div>
        ${undone ? html`<div>${signature(undone, 'Undone by ')}</div>` : nothing}
      </div>
      ${canConfirm ? button(marking, 'Confirm', () => [marking.confirm(part, mark)]) : nothing}
      ${mark.stands ? button(marking, 'Undo', () => undo([mark])) : nothing}
      ${undone ? button(marking, 'Redo', () => undo(mark.undos)) : nothing}
    </li>`;
  };
  const rows = parts.flatMap(({ overrides }) => overrides.filter(({ by }) => by === undefined));
  const marks = marking.state.marks.toReversed();
  const past = marks.filter(({ stands }) => !stands);
  if (rows.length + marks.length === 0) return nothing;
  return html`<h3>Decisions</h3>
    <ul class="plain-list decisions">
      ${marks.filter(({ stands }) => stands).map(itemView)}
      ${rows.map(
        ({ line, points, reason, isStale }) =>
          html`<li>
            <div>
              <code>${line}</code>
              ${line === RELEASE ? nothing : html`<b>${line === ADJUSTMENT ? signed(points) : points}</b>`}
              ${reason} ${isStale ? OUT_OF_DATE : nothing}
              <div><small class="muted">overrides.csv</small></div>
            </div>
          </li>`,
      )}
    </ul>
    ${
      past.length > 0
        ? html`<details>
            <summary>Undone or replaced: ${past.length}</summary>
            <ul class="plain-list decisions">
              ${past.map(itemView)}
            </ul>
          </details>`
        : nothing
    }`;
}

function markView({ state }: Marking, part: ReviewPart, mark: ShownMark): unknown {
  if (mark.kind === 'done') return 'Looked at';
  if (mark.kind === 'release') return 'Released a hold';
  if (mark.kind === 'line') {
    const isPenalty = !part.lines.some(({ id }) => id === mark.line) && mark.line in PAPERWORK;
    return html`<code>${mark.line}</code> ${isPenalty ? 'takes off' : 'set to'}
      <b>${mark.points}</b> ${mark.text}
      ${mark.rows ? html`<small class="muted">(in place of the row in overrides.csv)</small>` : nothing}`;
  }
  const wording =
    mark.kind === 'comment' ? mark : state.remarks.find(({ id }) => id === mark.remark);
  const { line, place } = mark;
  return html`${wording ? html`${amountView(wording)} ${wording.text}` : 'A remark that is gone'}
  ${line ? html`<code class="muted">${line}</code>` : nothing}
  ${place ? html`<a href=${sourceAddress(part, place.path, place.line)}>${place.path.replace(/^.*\//, '')}:${place.line}</a>` : nothing}`;
}

function signature({ by, at }: Mark, prefix = ''): TemplateResult {
  return html`<small class="muted"
    >${prefix}${by}, <time datetime=${at}>${WHEN.format(new Date(at))}</time></small
  >`;
}

/** The second click of a double click would land on whatever took the button's place. */
function button(marking: Marking, label: string, decide: () => readonly Draft[]): TemplateResult {
  return html`<button
    type="button"
    @click=${({ detail }: MouseEvent) => detail < 2 && marking.save(decide)}
  >
    ${label}
  </button>`;
}
