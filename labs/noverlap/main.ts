import { showDiagrams } from '#diagrams';
import { mountGame, Sketch } from '#sketch';
import { KEYS } from './contract.ts';
import { createGame } from './src/index.ts';

showDiagrams();
mountGame('#game', createGame, { keys: KEYS });

document.querySelector('#add-game')?.addEventListener('click', () => {
  const host = document.createElement('div');
  document.querySelector('#game')?.after(host);
  new Sketch(host, createGame, { keys: KEYS });
  host.focus();
});
