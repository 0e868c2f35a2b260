import { html, type TemplateResult } from 'lit-html';
import { live } from 'lit-html/directives/live.js';
import { VARIANTS, type Variant } from '../../contract.ts';
import { VARIANT_RULES } from '../play/rule-words.ts';
import type { Profile } from '../save/profile.ts';
import { capitalised } from './words.ts';

const SETTINGS = [
  ['errors', 'Show broken rules', 'Flags the marks that clash, as you play.'],
  ['counts', 'Show counts', 'How many X and O each line still needs.'],
  ['sound', 'Sound', ''],
] as const;

export function settingSwitches(profile: Profile): TemplateResult[] {
  return SETTINGS.map(([name, label, note]) =>
    toggle(label, note, profile.save.settings[name], (isOn) =>
      profile.update(({ settings }) => ({ settings: { ...settings, [name]: isOn } })),
    ),
  );
}

export function variantSwitches(chosen: Set<Variant>): TemplateResult {
  return html`<fieldset>
    <legend>More rules</legend>
    ${VARIANTS.map((variant) =>
      toggle(capitalised(variant), VARIANT_RULES[variant], chosen.has(variant), (isOn) =>
        isOn ? chosen.add(variant) : chosen.delete(variant),
      ),
    )}
  </fieldset>`;
}

export function toggle(
  label: string,
  note: string,
  isOn: boolean,
  change: (isOn: boolean) => void,
): TemplateResult {
  const onChange = ({ target }: { target: HTMLInputElement }): void => change(target.checked);
  return html`<label class="switch">
    <span>${label}<small>${note}</small></span>
    <input type="checkbox" .checked=${live(isOn)} @change=${onChange} />
  </label>`;
}
