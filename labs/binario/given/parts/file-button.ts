import { html, type TemplateResult } from 'lit-html';

/** Far more than any save or file of puzzles, and little enough to read at once. */
const MAX_BYTES = 5_000_000;

export function fileButton(
  label: string,
  onText: (text: string) => void,
  onProblem: (words: string) => void,
): TemplateResult {
  function read({ target }: { target: HTMLInputElement }): void {
    const [file] = target.files ?? [];
    // Choosing the same file again should count as a change too.
    target.value = '';
    if (!file) return;
    if (file.size > MAX_BYTES) return onProblem(`${file.name} is over the limit of 5 MB.`);
    // Unlike file.text(), a reader honours the mark that Windows puts before UTF-16.
    const reader = new FileReader();
    reader.addEventListener('load', () => onText(reader.result as string));
    reader.addEventListener('error', () => onProblem(`${file.name} could not be read.`));
    reader.readAsText(file);
  }
  return html`<label class="file"
    >${label}<input class="unseen" type="file" @change=${read}
  /></label>`;
}
