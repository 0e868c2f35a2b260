// The forms in which a marker decides.
import { html, nothing, type TemplateResult } from 'lit-html';
import type { ReviewPart } from '../../reports/report-data.ts';
import { UNLISTED_BUG, type Wording } from '../../results/marks.ts';
import { amountText, type Part } from '../../results/outcome.ts';
import type { Draft } from '../desk-data.ts';
import { unset, type Marking, type Target } from './marking.ts';
import { keptAs } from './unsaved.ts';

type Submit = SubmitEvent & { target: HTMLFormElement };
type Fields = (name: string) => string;

const UNITS = { points: 'points', score: '% of score', maximum: '% of max' };

/** A form is emptied once it is saved, and sends nothing more until then. So a double click counts once. */
export function submitter(
  marking: Marking,
  decide: (fields: Fields) => readonly Draft[],
  onSaved?: () => void,
): (event: Submit) => Promise<void> {
  return async (event) => {
    event.preventDefault();
    const { target: form, submitter: button } = event;
    if (form.ariaBusy) return;
    const values = new FormData(form, button);
    const fields: Fields = (name) => (values.get(name) as string | null)?.trim() ?? '';
    form.ariaBusy = 'true';
    await marking.save(
      () => decide(fields),
      () => {
        form.reset();
        quietUntilInput(form);
        // The keys work again, now that nobody is typing.
        if (form.contains(document.activeElement)) (document.activeElement as HTMLElement).blur();
        onSaved?.();
      },
    );
    form.ariaBusy = null;
  };
}

/** A second press of Save finds the form empty, which is no mistake for the browser to point out. */
function quietUntilInput(form: HTMLFormElement): void {
  const input = new AbortController();
  const { signal } = input;
  form.addEventListener('invalid', (event) => event.preventDefault(), { capture: true, signal });
  form.addEventListener('input', () => input.abort(), { signal });
}

/** Sets what a line earns, or a penalty costs. */
export function lineForm(marking: Marking, part: ReviewPart, id: string): TemplateResult {
  const line = part.lines.find((each) => each.id === id);
  const most = line?.points ?? marking.data.penalties[part.lab]?.[id] ?? 0;
  const save = submitter(
    marking,
    (fields) => [
      marking.setLine(part.lab, id, Number(fields('quick') || fields('points')), fields('text')),
    ],
    () => void setTimeout(() => openLinesOf(part).includes(id) && focusOpenLine(marking, true)),
  );
  const verb = line ? 'Give' : 'Take off';
  const hasFailed = line !== undefined && line.failures.length > 0;
  // Enter presses a form's first button, so that one is Set.
  return html`<form
    class="row decide"
    autocomplete="off"
    aria-label="Set ${id}"
    data-sets="${part.lab}/${id}"
    ${keptAs('line', part.lab, id)}
    @submit=${save}
  >
    ${line ? nothing : html`<b>Take off</b>`}
    <input
      type="number"
      name="points"
      aria-label="Points ${line ? 'for' : 'to take off for'} ${id}"
      placeholder="0–${most}"
      min="0"
      max=${most}
      step="0.01"
      required
    />
    <input type="text" name="text" aria-label="Why, for ${id}" placeholder="Why, for the student" />
    <button>Set</button>
    ${[...new Set([most, 0])].map((points) => html`<button name="quick" value=${points} formnovalidate>${verb} ${points}</button>`)}
    ${hasFailed ? remarkButton(marking, UNLISTED_BUG.id, { lab: part.lab, line: id }, 'Unlisted bug') : nothing}
  </form>`;
}

function openLinesOf(part: Part): string[] {
  return unset(part, [...part.questions.flatMap(({ lines = [] }) => lines), ...part.unmarked]);
}

/** Goes to the first line that waits for a person or, unless `isStrict`, to any that can be set. */
export function focusOpenLine({ state }: Marking, isStrict = false): void {
  const open = state.parts.flatMap((part) => openLinesOf(part).map((id) => `${part.lab}/${id}`));
  const forms = [...document.querySelectorAll<HTMLElement>('[data-sets]')];
  const form =
    forms.find(({ dataset }) => open.includes(dataset.sets ?? '')) ??
    (isStrict ? undefined : forms[0]);
  if (form) goTo(form);
}

/** Shows a form with room below it, and puts the cursor in it. */
export function goTo(form: Element): void {
  form.closest('details')?.setAttribute('open', '');
  form.querySelector<HTMLElement>('input, textarea')?.focus();
  if (form.getBoundingClientRect().top > innerHeight / 2) form.scrollIntoView({ block: 'center' });
}

/** Gives a remark, or takes it back. */
export function remarkButton(
  marking: Marking,
  id: string,
  target: Target,
  label?: unknown,
  onSaved?: () => void,
): unknown {
  const remark = marking.state.remarks.find((each) => each.id === id);
  if (!remark) return nothing;
  const isGiven = marking.usesOf(id, target).length > 0;
  // The second click of a double click would take it back.
  const toggle = ({ detail }: MouseEvent): unknown =>
    detail < 2 && marking.save(() => marking.toggleRemark(id, target), onSaved);
  return html`<button type="button" class="remark" aria-pressed=${isGiven} @click=${toggle}>
    ${isGiven ? '✓' : nothing} ${label ?? remark.text} ${amountView(remark)}
  </button>`;
}

export function amountView(wording: Wording): unknown {
  if (wording.amount === 0) return nothing;
  return html`<b class=${wording.amount < 0 ? 'bad' : 'good'}>${amountText(wording)}</b>`;
}

export function commentForm(
  marking: Marking,
  target: Target,
  label: string,
  close?: () => void,
): TemplateResult {
  const save = submitter(
    marking,
    (fields) => marking.comment(target, wordingIn(fields), fields('keep') !== ''),
    close,
  );
  function cancel({ target: button }: { target: HTMLButtonElement }): void {
    button.form?.reset();
    close?.();
  }
  return html`<form
    class="decide comment-form"
    autocomplete="off"
    aria-label=${label}
    ${keptAs('comment', target.place && target)}
    @submit=${save}
  >
    ${wordingFields(label)}
    <div class="row">
      <button>Save</button>
      ${close ? html`<button type="button" @click=${cancel}>Cancel</button>` : nothing}
      <label><input type="checkbox" name="keep" /> Keep as a remark</label>
    </div>
  </form>`;
}

/** The sign is chosen and not typed, so that a penalty is never given as an award by a slip. */
export function wordingFields(
  label: string,
  { text, amount, unit }: Wording = { text: '', amount: 0, unit: 'points' },
): TemplateResult {
  function saveOnEnter(event: KeyboardEvent & { target: HTMLTextAreaElement }): void {
    if (event.key !== 'Enter' || event.shiftKey || event.isComposing) return;
    event.preventDefault();
    event.target.form?.requestSubmit();
  }
  return html`<textarea
      name="text"
      rows="2"
      required
      maxlength="10000"
      aria-label=${label}
      placeholder="${label} (the student reads this)"
      .defaultValue=${text}
      @keydown=${saveOnEnter}
    ></textarea>
    <div class="row">
      <select name="sign" aria-label="Take off or add">
        <option value="-1">Take off</option>
        <option value="1" ?selected=${amount > 0}>Add</option>
      </select>
      <input
        type="number"
        name="amount"
        aria-label="How much"
        placeholder="0"
        min="0"
        max="10000"
        step="0.01"
        value=${Math.abs(amount) || nothing}
      />
      <select name="unit" aria-label="Points or per cent">
        ${Object.entries(UNITS).map(([value, words]) => html`<option value=${value} ?selected=${value === unit}>${words}</option>`)}
      </select>
    </div>`;
}

export function wordingIn(fields: Fields): Wording {
  const amount = Number(fields('sign')) * Number(fields('amount')) || 0;
  return { text: fields('text'), amount, unit: fields('unit') as Wording['unit'] };
}
