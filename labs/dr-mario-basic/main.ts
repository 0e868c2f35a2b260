import { mountGame } from '#sketch';
import { KEYS } from './contract.ts';
import { createGame } from './src/index.ts';

mountGame('#game', createGame, { keys: KEYS });
