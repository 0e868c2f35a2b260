// What a marker has typed and not saved. A form comes and goes as views change, so its text is kept here.
import { ref } from 'lit-html/directives/ref.js';

type Field = HTMLInputElement | HTMLTextAreaElement | HTMLSelectElement;

/** Each form's values, by the form's name. */
const unsaved = new Map<string, { values: FormData; hasText: boolean }>();

/** Goes in a form's tag. `name` says what the form is about, and is the same whenever it is drawn. */
export function keptAs(...name: readonly unknown[]): unknown {
  return ref((form) => {
    if (!(form instanceof HTMLFormElement)) return;
    const key = JSON.stringify(name);
    form.oninput = () => unsaved.set(key, { values: new FormData(form), hasText: hasText(form) });
    form.onreset = () => unsaved.delete(key);
    // Its fields are drawn after it.
    queueMicrotask(() => fill(form, unsaved.get(key)?.values));
  });
}

export function hasUnsavedText(): boolean {
  return [...unsaved.values()].some((form) => form.hasText);
}

function hasText(form: HTMLFormElement): boolean {
  const fields = form.querySelectorAll<HTMLInputElement>('textarea, input:not([type=checkbox])');
  return [...fields].some(({ value, defaultValue }) => value !== defaultValue);
}

function fill(form: HTMLFormElement, values?: FormData): void {
  if (!values) return form.reset();
  for (const field of form.querySelectorAll<Field>('input, textarea, select')) {
    const value = values.get(field.name) as string | null;
    if ('checked' in field && field.type === 'checkbox') field.checked = value !== null;
    // Setting it would move the cursor.
    else if (field.value !== value) field.value = value ?? '';
  }
}
