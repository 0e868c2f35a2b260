import { showDiagrams } from '#diagrams';
import { mountGame } from '#sketch';
import { createGame } from './src/index.ts';

showDiagrams();
mountGame('#game', createGame, { keys: { press: 'Space' } });
