/** Longer than the gap within a double tap, and shorter than it takes to read anything. */
export const STRAY_TAP_MS = 400;

/** Keeps a tap that was meant for what was there before from landing on what has just appeared. */
export function ignoreTaps(element: Element | null, ms = STRAY_TAP_MS): void {
  element?.animate({ pointerEvents: ['none', 'none'] }, ms);
}
