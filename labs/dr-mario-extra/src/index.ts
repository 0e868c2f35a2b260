import type { Services } from '#framework';
import type { ExtraGame, Setup } from '../contract.ts';
import { ExtraFactory } from './extra-factory.ts';
import { ExtraDrMario } from './extra-dr-mario.ts';

export function createGame(services: Services, setup?: Setup): ExtraGame {
  return new ExtraDrMario(new ExtraFactory(services, setup));
}
