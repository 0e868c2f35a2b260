/** As long as a double click may take. */
const CALM_MS = 500;
const MOST_RESTARTS = 4;

/**
 * Call it for an element that has just appeared. A tap that comes at once was aimed at what was
 * there before, so the element takes none until the taps on it have stopped for a moment.
 */
export function ignoreStrayTaps(element: Element, ms = CALM_MS): void {
  const guard = element.animate({ pointerEvents: ['none', 'none'] }, ms);
  let restarts = 0;
  const restart = ({ clientX: x, clientY: y }: PointerEvent): void => {
    const { left, right, top, bottom } = element.getBoundingClientRect();
    const isOnIt = x >= left && x <= right && y >= top && y <= bottom;
    if (isOnIt && guard.playState === 'running' && restarts++ < MOST_RESTARTS) {
      guard.currentTime = 0;
    }
  };
  addEventListener('pointerdown', restart, true);
  guard.onfinish = () => removeEventListener('pointerdown', restart, true);
}
