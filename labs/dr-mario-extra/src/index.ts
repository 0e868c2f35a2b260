import type { Services } from '#framework';
import type { ExtraGame, Setup } from '../contract.ts';
import { ExtraCabinet } from './extra-cabinet.ts';
import { ExtraDrMario } from './extra-dr-mario.ts';

export function createGame(services: Services, setup: Setup = {}): ExtraGame {
  return new ExtraDrMario(new ExtraCabinet(services, setup));
}
