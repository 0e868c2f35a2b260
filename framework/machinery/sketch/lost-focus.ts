/** While a frame inside the page has the focus, no event tells the page that it has left. */
const LOOK_MS = 100;

/** Calls `leave` whenever the player turns to another window or tab. */
export function onLostFocus(leave: () => void, signal?: AbortSignal): void {
  let wasHere = false;
  const look = (): void => {
    const isHere = document.hasFocus() && !document.hidden;
    if (wasHere && !isHere) leave();
    wasHere = isHere;
  };
  look();
  const timer = setInterval(look, LOOK_MS);
  signal?.addEventListener('abort', () => clearInterval(timer));
  // A tab may be hidden without ever having had the focus.
  document.addEventListener('visibilitychange', () => document.hidden && leave(), { signal });
}
