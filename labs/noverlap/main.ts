import { showDiagrams } from '#diagrams';
import { mountGame, Sketch, type SketchOptions } from '#sketch';
import { CONTROLS, KEYS, type Snapshot } from './contract.ts';
import { createGame } from './src/index.ts';

const OPTIONS: SketchOptions<Snapshot> = {
  keys: KEYS,
  // Nothing runs before the start, in a pause or after the end.
  waits(game) {
    const { circles, over } = game.snapshot();
    const isUnstarted =
      circles.length === 0 && game.controls().some(({ id }) => id === CONTROLS.start);
    return !over && !isUnstarted && !game.controls().some(({ label }) => label === 'Resume');
  },
};

showDiagrams();
mountGame('#game', createGame, OPTIONS);

document.querySelector('#add-game')?.addEventListener('click', () => {
  const host = document.createElement('div');
  document.querySelector('#game')?.after(host);
  new Sketch(host, createGame, OPTIONS);
  host.focus();
});
