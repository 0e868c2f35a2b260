import { MemoryStore, type CreateGame } from '#framework';
import { HeadlessServices } from '../../headless/headless-services.ts';
import { SOLUTION, type Evidence, type GameOptions } from '../protocol.ts';
import { objects } from './bridge.ts';
import { printed } from './console.ts';
import { evidenceLog } from './evidence-log.ts';
import { GuestGame } from './guest-game.ts';

const stores = new Map<string, MemoryStore>();

function storeNamed(name: string): MemoryStore {
  const store = stores.get(name) ?? new MemoryStore();
  stores.set(name, store);
  return store;
}

/** What the host can ask for besides the solution's own exports. */
export const tools = {
  printed,

  watch: (): void => evidenceLog.watch(),

  evidence: (): Evidence[] => evidenceLog.take(),

  /** Returns the handle of a new game. */
  createGame({ seed, setup, storage, watch }: GameOptions): number {
    const { createGame } = objects[SOLUTION] as { createGame?: CreateGame<unknown, unknown> };
    if (typeof createGame !== 'function') throw new TypeError('There is no function "createGame".');
    if (watch) evidenceLog.watch();
    const services = new HeadlessServices(seed, storage ? storeNamed(storage) : undefined);
    return objects.push(new GuestGame((given) => createGame(given, setup), services, seed)) - 1;
  },
};
