import { CALM_MS } from './calm.ts';

const MOST_RESTARTS = 4;

interface Guard {
  readonly ms: number;
  readonly restarts: number;
  readonly timer: ReturnType<typeof setTimeout>;
}

/** The elements that have only just appeared. arcade.css lets no pointer reach them. */
const guards = new Map<Element, Guard>();
/** The last key that was pressed, and whether anything has appeared since. */
let last: { readonly key: string; hasBroughtSomething: boolean } | undefined;

/**
 * Call it for an element that has just appeared. A tap that comes at once was aimed at what was
 * there before, so the element takes none until the taps on it have stopped for a moment. The same
 * goes for a second press of the key that brought it.
 */
export function ignoreStrayTaps(element: Element, ms = CALM_MS): void {
  if (last) last.hasBroughtSomething = true;
  guard(element, ms, 0);
}

function guard(element: Element, ms: number, restarts: number): void {
  clearTimeout(guards.get(element)?.timer);
  element.toggleAttribute('data-settling', true);
  const timer = setTimeout(() => {
    guards.delete(element);
    element.removeAttribute('data-settling');
  }, ms);
  guards.set(element, { ms, restarts, timer });
}

function onTap({ clientX: x, clientY: y }: PointerEvent): void {
  last = undefined;
  for (const [element, { ms, restarts }] of guards) {
    const { left, right, top, bottom } = element.getBoundingClientRect();
    const isOnIt = x >= left && x <= right && y >= top && y <= bottom;
    if (isOnIt && restarts < MOST_RESTARTS) guard(element, ms, restarts + 1);
  }
}

/** The second click of two would select the words that came under it, and take a field's focus. */
function onMouseDown(event: MouseEvent): void {
  if (event.detail > 1 && guards.size > 0) event.preventDefault();
}

function onKey(event: KeyboardEvent): void {
  const { key, target } = event;
  // Anywhere but on a button, Space may be what a game is played with.
  const presses = key === 'Enter' || (key === ' ' && target instanceof HTMLButtonElement);
  if (presses && guards.size > 0 && last?.key === key && last.hasBroughtSomething) {
    event.preventDefault();
    event.stopPropagation();
  } else {
    last = { key, hasBroughtSomething: false };
  }
}

addEventListener('pointerdown', onTap, true);
addEventListener('mousedown', onMouseDown, true);
addEventListener('keydown', onKey, true);
