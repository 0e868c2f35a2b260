import { html, nothing } from 'lit-html';
import { TO } from '../app/addresses.ts';
import { ask } from './dialog.ts';

/** Offers the ways to pass a puzzle on. Nothing leaves the page until the player picks one. */
export async function share(code: string, text: string): Promise<void> {
  const url = new URL(location.pathname + TO.play(code), location.href).href;
  const post = `https://x.com/intent/post?${new URLSearchParams({ text, url })}`;

  async function copy({ target }: { target: HTMLElement }): Promise<void> {
    const output = target.closest('form')?.querySelector('output');
    try {
      await navigator.clipboard.writeText(url);
      output?.replaceChildren('The link is copied.');
    } catch {
      output?.replaceChildren(
        'The browser would not copy it. Select the link and copy it yourself.',
      );
    }
  }
  // Closing the system's sheet counts as an error, which is none of ours.
  const openSheet = (): Promise<void> => navigator.share({ text, url }).catch(() => {});

  await ask(
    'Share this puzzle',
    html`<p>${text}</p>
      <label class="field">Link<input type="text" readonly .value=${url} /></label>
      <output class="gold"></output>
      <div class="choices">
        ${'share' in navigator ? html`<button type="button" class="primary" @click=${openSheet}>Share…</button>` : nothing}
        <button type="button" @click=${copy}>Copy link</button>
        <a class="button" href=${post} target="_blank" rel="noreferrer">Post on X</a>
      </div>`,
  );
}
