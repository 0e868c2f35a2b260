import type { Services } from '#framework';
import type { DrMarioGame, Setup } from '../contract.ts';
import { GameFactory } from './game-factory.ts';
import { DrMario } from './dr-mario.ts';

export function createGame(services: Services, setup: Setup = {}): DrMarioGame {
  return new DrMario(new GameFactory(services, setup));
}
