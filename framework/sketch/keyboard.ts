import type { HeldKeys } from './held-keys.ts';

/** With several games on a page, the keys go to the one that was last clicked or focused. */
let chosen: HTMLElement | undefined;

/** Passes the page's keys to one game. The browser does nothing of its own with the bound ones. */
export function listenToKeyboard(
  host: HTMLElement,
  keys: HeldKeys,
  bound: readonly string[],
  signal?: AbortSignal,
): void {
  const options = { signal };
  const choose = (): void => void (chosen = host);
  host.addEventListener('pointerdown', choose, options);
  host.addEventListener('focusin', choose, options);
  if (!chosen?.isConnected) choose();

  window.addEventListener(
    'keydown',
    (event) => {
      if (!chosen?.isConnected) choose();
      if (chosen !== host || belongsToPage(event)) return;
      if (bound.includes(event.code)) event.preventDefault();
      if (!event.repeat) keys.press(event.code);
    },
    options,
  );
  window.addEventListener('keyup', (event) => keys.release(event.code), options);
  // A key that is let go in another window sends no 'keyup' here.
  window.addEventListener('blur', () => keys.releaseAll(), options);
}

function belongsToPage({ code, target, ctrlKey, metaKey, altKey }: KeyboardEvent): boolean {
  if (ctrlKey || metaKey || altKey || code === 'Tab') return true;
  if (!(target instanceof HTMLElement)) return false;
  if (target.closest('dialog')) return true;
  if (target.matches('[type=range]')) return /^(Arrow|Page|Home|End)/.test(code);
  if (target.matches('[type=checkbox]')) return code === 'Space';
  if (target.matches('input, textarea, select') || target.isContentEditable) return true;
  return target.matches('button, a, summary') && /^(Space|Enter|NumpadEnter)$/.test(code);
}
