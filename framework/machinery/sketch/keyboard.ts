import type { HeldKeys } from './held-keys.ts';

const WASD = ['KeyW', 'KeyA', 'KeyS', 'KeyD'];
/** What other layouts have where QWERTY has a letter. */
const SIGNS: Readonly<Record<string, string>> = {
  ',': 'Comma',
  '.': 'Period',
  ';': 'Semicolon',
  "'": 'Quote',
};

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
  /** By place, since Shift or a change of layout may rename a key while it is held. */
  const pressed = new Map<string, string>();
  const choose = (): void => void (chosen = host);
  host.addEventListener('pointerdown', choose, options);
  host.addEventListener('focusin', choose, options);
  if (!chosen?.isConnected) choose();

  window.addEventListener(
    'keydown',
    (event) => {
      if (!chosen?.isConnected) choose();
      if (chosen !== host || belongsToPage(event)) return;
      const key = keyOf(event, bound);
      if (bound.includes(key)) event.preventDefault();
      if (event.repeat) return;
      pressed.set(event.code, key);
      keys.press(key);
    },
    options,
  );
  window.addEventListener('keyup', ({ code }) => keys.release(pressed.get(code) ?? code), options);
  // A key that is let go in another window sends no 'keyup' here.
  window.addEventListener('blur', () => keys.releaseAll(), options);
}

/**
 * A key's name for a game. A letter goes by the keyboard's layout, so 'KeyP' is whatever types a P.
 * W, A, S and D go by their places, unless a letter that is bound lies there. So does a key whose
 * letter is of another alphabet.
 */
export function keyOf(
  { code, key }: Pick<KeyboardEvent, 'code' | 'key'>,
  bound: readonly string[] = [],
): string {
  if (code === 'NumpadEnter') return 'Enter';
  const letter = /^[a-z]$/i.test(key) ? `Key${key.toUpperCase()}` : undefined;
  if (letter && bound.includes(letter) && !WASD.includes(letter)) return letter;
  if (WASD.includes(code)) return code;
  return letter ?? (code.startsWith('Key') ? SIGNS[key] : undefined) ?? code;
}

/** Is the key a shortcut of the browser's, or meant for the element that has the focus? */
export function belongsToPage(event: KeyboardEvent): boolean {
  const { code, ctrlKey, metaKey, altKey } = event;
  if (ctrlKey || metaKey || altKey || code === 'Tab') return true;
  const [target] = event.composedPath();
  if (!(target instanceof HTMLElement)) return false;
  if (target.closest('dialog')) return true;
  if (target.matches('[type=range]')) return /^(Arrow|Page|Home|End)/.test(code);
  if (target.matches('[type=checkbox]')) return code === 'Space';
  if (target.matches('input, textarea, select') || target.isContentEditable) return true;
  return target.matches('button, a, summary') && /^(Space|Enter|NumpadEnter)$/.test(code);
}
