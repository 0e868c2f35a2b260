import type { Input, PointerInput } from '../game/input.ts';
import type { Size } from '../shapes/point.ts';

const TYPES = [
  ['pointerdown', 'pointerDown'],
  ['pointermove', 'pointerMove'],
  ['pointerup', 'pointerUp'],
  ['pointercancel', 'pointerCancel'],
] as const satisfies [string, PointerInput['type']][];

/** Passes on the mouse and fingers in the game's own pixels, however the canvas is scaled. */
export function listenToPointer(
  canvas: HTMLElement,
  size: () => Size,
  send: (input: Input) => void,
): void {
  for (const [name, type] of TYPES) {
    canvas.addEventListener(name, (event) => {
      if (event.button > 0) return;
      if (type === 'pointerDown') canvas.setPointerCapture(event.pointerId);
      const box = canvas.getBoundingClientRect();
      send({
        type,
        pointer: event.pointerId,
        x: ((event.clientX - box.left) / box.width) * size().width,
        y: ((event.clientY - box.top) / box.height) * size().height,
      });
    });
  }
}
