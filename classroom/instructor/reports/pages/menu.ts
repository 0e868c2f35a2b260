import { html, type TemplateResult } from 'lit-html';
import { live } from 'lit-html/directives/live.js';

export function menuView(
  label: string,
  values: readonly string[],
  chosen: string,
  choose: (value: string) => void,
  textOf = (value: string): string | undefined => value,
): TemplateResult {
  const onChange = ({ target }: { target: HTMLSelectElement }): void => choose(target.value);
  return html`<label
    >${label}
    <select autocomplete="off" @change=${onChange}>
      ${values.map((value) => html`<option value=${value} .selected=${live(value === chosen)}>${textOf(value)}</option>`)}
    </select></label
  >`;
}
