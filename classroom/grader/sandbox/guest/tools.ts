import { MemoryStore, type CreateGame } from '#framework';
import { HeadlessServices } from '../../headless/headless-services.ts';
import { SOLUTION, type Evidence, type GameOptions, type PatternPart } from '../protocol.ts';
import { objects } from './bridge.ts';
import { printed } from './console.ts';
import { evidenceLog } from './evidence-log.ts';
import { GuestGame } from './guest-game.ts';
import { reloadedExports } from './modules.ts';
import { switchOff } from './switch-off.ts';

const stores = new Map<string, MemoryStore>();
let switchOn: (() => void) | undefined;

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

  reload: (): void => void (objects[SOLUTION] = reloadedExports()),

  switchOff: (part: PatternPart): void => void (switchOn ??= switchOff(part)),

  switchOn(): void {
    switchOn?.();
    switchOn = undefined;
  },

  /** Returns a handle for the data. */
  keep: (data: object): number => objects.push(data) - 1,

  /** Returns the handle of a new game. */
  createGame({ seed, setup, storage, watch, ownModule }: GameOptions): number {
    if (watch) evidenceLog.watch();
    const exports = ownModule ? reloadedExports() : objects[SOLUTION];
    const { createGame } = exports as { createGame?: CreateGame<unknown, unknown> };
    if (typeof createGame !== 'function') throw new TypeError('There is no function "createGame".');
    const services = new HeadlessServices(seed, storage ? storeNamed(storage) : undefined);
    return objects.push(new GuestGame((given) => createGame(given, setup), services)) - 1;
  },
};
