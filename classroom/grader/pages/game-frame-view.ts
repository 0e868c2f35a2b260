import type { Playable } from './game-frame.ts';

/**
 * A frame that plays a student's game, for an `offlinePage`. The game can't see the page around it,
 * and the policies of the two pages leave it no request to make and nowhere to go.
 */
export function gameFrame(frameDocument: string, game: Playable): HTMLIFrameElement {
  const frame = document.createElement('iframe');
  frame.title = `${game.title}, as handed in`;
  // Without the second, a form has no submit event. The policy still lets none be sent.
  frame.sandbox.add('allow-scripts', 'allow-forms');
  frame.srcdoc = frameDocument;
  // A sandboxed frame has no origin that could be named here.
  frame.addEventListener('load', () => frame.contentWindow?.postMessage(game, '*'), { once: true });
  return frame;
}
