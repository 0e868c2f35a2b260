import { showDiagrams } from '#diagrams';
import { mountGame } from '#sketch';
import { KEYS } from './contract.ts';
import { createGame } from './src/index.ts';

showDiagrams();
mountGame('#game', createGame, {
  keys: KEYS,
  waits: (game) => game.snapshot().phase === 'playing',
});
