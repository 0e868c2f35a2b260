import type { Services } from '#framework';
import type { DrMarioGame, Setup } from '../contract.ts';
import { Cabinet } from './cabinet.ts';
import { DrMario } from './dr-mario.ts';

export function createGame(services: Services, setup: Setup = {}): DrMarioGame {
  return new DrMario(new Cabinet(services, setup));
}
