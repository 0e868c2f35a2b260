import { html, render } from 'lit-html';
import { messageOf } from '../../../project/user-error.ts';

export interface Dialog {
  show(this: void, body: unknown): void;
  close(this: void): void;
  readonly closed: Promise<void>;
}

/** Escape closes it, and the focus goes back to where it was. */
export function openDialog(title: string): Dialog {
  const element = document.body.appendChild(document.createElement('dialog'));
  const close = (): void => element.close();
  element.className = 'card';
  element.setAttribute('aria-label', title);
  return {
    close,
    closed: new Promise((done) => element.addEventListener('close', () => done(element.remove()))),
    show(body) {
      const isNew = element.childNodes.length === 0;
      render(
        html`<h2>${title}</h2>
          ${body}
          <button class="close" aria-label="Close" @click=${close}>×</button>`,
        element,
      );
      if (isNew) element.showModal();
    },
  };
}

/** Asks until `take` accepts the answer. What that throws is shown. */
export function askName(
  { title, label, value }: { title: string; label: string; value: string },
  take: (name: string) => Promise<void> | void,
): Promise<void> {
  const { show, close, closed } = openDialog(title);
  async function submit(event: SubmitEvent & { target: HTMLFormElement }): Promise<void> {
    event.preventDefault();
    try {
      await take(event.target.querySelector('input')?.value.trim() ?? '');
      close();
    } catch (error) {
      draw(messageOf(error));
    }
  }
  const selectName = ({ target }: { target: HTMLInputElement }): void =>
    target.setSelectionRange(
      target.value.lastIndexOf('/') + 1,
      target.value.replace(/\.\w+$/, '').length,
    );
  const draw = (problem = ''): void =>
    show(
      html`<form @submit=${submit}>
        <label>
          ${label}
          <input
            type="text"
            value=${value}
            spellcheck="false"
            autocapitalize="off"
            @focus=${selectName}
          />
        </label>
        <p class="bad" role="alert">${problem}</p>
        <button class="primary">OK</button>
      </form>`,
    );
  draw();
  return closed;
}

export function chooseFiles(accept = ''): Promise<File[]> {
  const input = Object.assign(document.createElement('input'), {
    type: 'file',
    accept,
    multiple: !accept,
  });
  return new Promise((done) => {
    input.onchange = input.oncancel = () => done([...(input.files ?? [])]);
    input.click();
  });
}

export function timeText(at: number): string {
  const isToday = new Date(at).toDateString() === new Date().toDateString();
  return new Date(at).toLocaleString('en', {
    timeStyle: 'short',
    dateStyle: isToday ? undefined : 'medium',
  });
}
