import type { Input, PointerInput } from '../../game/input.ts';
import type { Point, Size } from '../../shapes/point.ts';

const TYPES = [
  ['pointerdown', 'pointerDown'],
  ['pointermove', 'pointerMove'],
  ['pointerup', 'pointerUp'],
  ['pointercancel', 'pointerCancel'],
] as const satisfies [string, PointerInput['type']][];
const OTHER_BUTTONS: Record<number, PointerInput['button']> = { 1: 'center', 2: 'right' };

/** Passes on the mouse and fingers in the game's own pixels, however the canvas is scaled. */
export function listenToPointer(
  canvas: HTMLElement,
  size: () => Size,
  send: (input: Input) => void,
): void {
  for (const [name, type] of TYPES) {
    canvas.addEventListener(name, (event) => {
      if (event.button > 2) return;
      if (type === 'pointerDown') canvas.setPointerCapture(event.pointerId);
      const { x, y } = shareOf(canvas, event);
      const place = { x: x * size().width, y: y * size().height };
      const button = OTHER_BUTTONS[event.button];
      send({ type, pointer: event.pointerId, ...place, ...(button && { button }) });
    });
  }
  // The browser's menu would swallow the release of the right button.
  canvas.addEventListener('contextmenu', (event) => event.preventDefault());
}

/** How far across and down the picture a pointer is, from 0 to 1. A border is no part of it. */
function shareOf(canvas: HTMLElement, { clientX, clientY }: PointerEvent): Point {
  const style = getComputedStyle(canvas);
  const edge = (side: 'Left' | 'Right' | 'Top' | 'Bottom'): number =>
    parseFloat(style[`border${side}Width`]) + parseFloat(style[`padding${side}`]);
  const { left, top, width, height } = canvas.getBoundingClientRect();
  return {
    x: (clientX - left - edge('Left')) / (width - edge('Left') - edge('Right')),
    y: (clientY - top - edge('Top')) / (height - edge('Top') - edge('Bottom')),
  };
}
