// Runs inside the sandboxed frame, and waits for the page around it to send a game.
import './game-frame-globals.ts';
import { MemoryStore } from '#framework';
import { addAssets, browserServices, Sketch } from '#sketch';
import { loadGame, SCROLLING_KEYS } from './game-frame-loader.ts';
import type { Playable } from './game-frame.ts';

function play({ title, code, assets }: Playable): Sketch {
  // A game that was graded by release 0.2.0 has none.
  addAssets(assets ?? []);
  const arena = document.body.appendChild(document.createElement('main'));
  const host = arena.appendChild(document.createElement('div'));
  arena.className = 'arena';
  host.dataset.label = title;
  const sketch = new Sketch(host, (services) => loadGame(code)(services), {
    keys: SCROLLING_KEYS,
    services: { ...browserServices(), storage: new MemoryStore() },
  });
  host.focus();
  return sketch;
}

window.addEventListener('message', ({ source, data }) => {
  if (source === parent && !document.querySelector('main')) play(data);
});
