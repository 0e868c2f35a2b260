import type { Services } from '#framework';
import type { GhostGame, Setup } from '../contract.ts';
import { Crypt } from './crypt.ts';

export function createGame(services: Services, setup: Setup = {}): GhostGame {
  return new Crypt(services.random, setup.candle ?? { x: 330, y: 210 });
}
