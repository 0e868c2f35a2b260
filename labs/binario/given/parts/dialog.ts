import { html, nothing, render, type TemplateResult } from 'lit-html';
import { ignoreStrayTaps } from '#sketch';

/** Shows a modal dialog. Gives the `value` of the button that closed it, or '' if none did. */
export function ask(
  title: string,
  body: TemplateResult,
  buttons?: TemplateResult,
  wayOut = buttons ? 'Cancel' : 'Close',
): Promise<string> {
  const dialog = document.body.appendChild(document.createElement('dialog'));
  dialog.ariaLabel = title;
  // Cancel has the focus, so that a second Enter never resets or buys anything.
  render(
    html`<form method="dialog">
      <h2>${title}</h2>
      ${body}
      <div class="choices">${buttons ?? nothing}<button value="" autofocus>${wayOut}</button></div>
    </form>`,
    dialog,
  );
  dialog.addEventListener('click', ({ target }) => {
    if (target === dialog && !dialog.hasAttribute('data-settling')) dialog.close();
  });
  dialog.showModal();
  dialog.scrollTop = 0;
  ignoreStrayTaps(dialog);
  return new Promise((resolve) => {
    dialog.addEventListener('close', () => {
      dialog.remove();
      ignoreStrayTaps(document.querySelector('main') ?? document.body);
      resolve(dialog.returnValue);
    });
  });
}

export function isAsking(): boolean {
  return document.querySelector('dialog[open]') !== null;
}

/** Asks whether to go ahead. */
export async function confirm(title: string, words: string, action: string): Promise<boolean> {
  const button = html`<button class="primary" value="yes">${action}</button>`;
  return (await ask(title, html`<p>${words}</p>`, button)) === 'yes';
}
