import { html, render, type TemplateResult } from 'lit-html';
import { ifDefined } from 'lit-html/directives/if-defined.js';
import { live } from 'lit-html/directives/live.js';
import { repeat } from 'lit-html/directives/repeat.js';
import type { Control, KeyButton, TextField } from '../../game/control.ts';
import type { ControlInput, Input } from '../../game/input.ts';
import type { HeldKeys } from './held-keys.ts';
import { ignoreStrayTaps } from './stray-taps.ts';

type FieldEvent = Event & { readonly target: HTMLInputElement };

/** Naming them lets JSON read getters too, and leave out whatever else a control holds. */
const FIELDS = 'kind id label disabled key symbol min max value maxLength submit autofocus'.split(
  ' ',
);

/** Shows a game's controls as real HTML, so that keyboards, fingers and screen readers all work. */
export class ControlPanel {
  private shown = '';
  /** The ids of what can be tapped. When they change, so does what lies under a finger. */
  private layout = '';
  /** How a button, a switch or a field's Enter was used since the controls were shown. */
  private usedBy?: 'pointer' | 'keyboard';
  private readonly touchedKeys = new Set<string>();

  constructor(
    private readonly element: HTMLElement,
    private readonly keys: HeldKeys,
    private readonly send: (input: Input) => void,
  ) {
    // A button that kept the focus after a click would take the game's Space and Enter.
    element.addEventListener('mousedown', (event) => {
      if (!isIn(event, '.text, .slider, .label')) event.preventDefault();
    });
    element.addEventListener('click', (event) => {
      if (!isIn(event, '.button, .toggle')) return;
      this.usedBy ??= event.detail > 0 ? 'pointer' : 'keyboard';
    });
  }

  show(controls: readonly Control[]): void {
    const description = JSON.stringify(controls, FIELDS);
    if (description === this.shown) return;
    this.shown = description;

    // A button that goes away under a finger never hears that the finger has lifted.
    for (const key of this.touchedKeys) {
      if (!controls.some((control) => control.kind === 'key' && control.key === key)) {
        this.lift(key);
      }
    }
    const hadFocus = this.element.contains(document.activeElement);
    const eagerField = this.element.querySelector('[data-autofocus]');
    const items = repeat(
      controls,
      ({ id }) => id,
      (control) =>
        html`<div class="control ${control.kind}" data-control=${control.id}>
          ${this.template(control)}
        </div>`,
    );
    render(items, this.element);

    const host = this.element.parentElement;
    const field = this.element.querySelector<HTMLInputElement>('[data-autofocus]');
    const lostFocus = hadFocus && !this.element.contains(document.activeElement);
    if (field && (field !== eagerField || this.usedBy)) field.focus();
    else if (lostFocus || this.usedBy === 'pointer') host?.focus({ preventScroll: true });

    const layout = JSON.stringify(
      controls.filter(({ kind }) => kind !== 'label'),
      ['id'],
    );
    const isNewScreen = layout !== this.layout;
    // A field that is still there after its button was pressed now asks the next question.
    if (this.layout && (isNewScreen || (field && this.usedBy))) {
      for (const part of this.element.querySelectorAll('.button, .toggle, .slider')) {
        ignoreStrayTaps(part);
      }
    }
    if (isNewScreen && this.usedBy && host && host.getBoundingClientRect().top < 0) {
      host.scrollIntoView();
    }
    this.layout = layout;
    this.usedBy = undefined;
  }

  private template(control: Control): TemplateResult {
    const { id, label } = control;
    switch (control.kind) {
      case 'label':
        return html`<output>${label}</output>`;
      case 'progress':
        return html`<label>
          <span>${label}</span>
          <progress max=${control.max} value=${control.value}></progress>
        </label>`;
      case 'button':
        return html`<button ?disabled=${control.disabled} @click=${() => this.use(id)}>
          ${label}
        </button>`;
      case 'toggle':
        return html`<label>
          <input
            type="checkbox"
            .checked=${live(control.value)}
            @change=${(event: FieldEvent) => this.use(id, event.target.checked)}
          />
          ${label}
        </label>`;
      case 'slider':
        return html`<label>
          ${label}
          <input
            type="range"
            min=${control.min}
            max=${control.max}
            .value=${live(String(control.value))}
            @input=${(event: FieldEvent) => this.use(id, event.target.valueAsNumber)}
          />
          <b aria-hidden="true">${control.value}</b>
        </label>`;
      case 'text':
        return this.textField(control);
      case 'key':
        return this.keyButton(control);
    }
  }

  private textField({ id, label, value, maxLength, submit, autofocus }: TextField): TemplateResult {
    return html`<label>
      ${label}
      <input
        type="text"
        autocomplete="off"
        ?data-autofocus=${autofocus}
        maxlength=${ifDefined(maxLength)}
        .value=${live(value)}
        @input=${(event: FieldEvent) => this.use(id, event.target.value)}
        @keydown=${(event: KeyboardEvent) => {
          if (submit && event.key === 'Enter' && !event.isComposing && !event.repeat) {
            this.usedBy = 'keyboard';
            this.use(submit);
          }
        }}
      />
    </label>`;
  }

  private keyButton({ key, label, symbol }: KeyButton): TemplateResult {
    return html`<button
      aria-label=${label}
      @pointerdown=${() => this.touch(key)}
      @pointerup=${() => this.lift(key)}
      @pointerleave=${() => this.lift(key)}
      @pointercancel=${() => this.lift(key)}
      @contextmenu=${(event: Event) => event.preventDefault()}
      @click=${(event: MouseEvent) => {
        const byKeyboard = event.detail === 0;
        if (!byKeyboard) return;
        this.touch(key);
        this.lift(key);
      }}
    >
      ${symbol}
    </button>`;
  }

  private use(id: string, value?: ControlInput['value']): void {
    // The game may refuse the new value, and then the element must be put back.
    this.shown = '';
    this.send({ type: 'control', id, value });
  }

  private touch(key: string): void {
    this.touchedKeys.add(key);
    this.keys.press(key);
  }

  private lift(key: string): void {
    if (this.touchedKeys.delete(key)) this.keys.release(key);
  }
}

function isIn({ target }: Event, selector: string): boolean {
  return target instanceof Element && target.closest(selector) !== null;
}
