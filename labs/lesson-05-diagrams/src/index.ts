import type { Services } from '#framework';
import type { LanderGame, Setup } from '../contract.ts';
import { Mission } from './mission.ts';

export { answers } from './answers.ts';

export function createGame(_services: Services, setup: Setup = {}): LanderGame {
  return new Mission(setup.start ?? { x: 40, y: 70 });
}
