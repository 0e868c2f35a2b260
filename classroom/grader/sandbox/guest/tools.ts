import { MemoryStore, type CreateGame } from '#framework';
import { HeadlessServices } from '../../headless/headless-services.ts';
import {
  type Evidence,
  type GameOptions,
  type PatternCall,
  type PatternPart,
  type Reached,
} from '../protocol.ts';
import { patchBase } from './base-classes.ts';
import { objects } from './bridge.ts';
import { printed } from './console.ts';
import { evidenceLog } from './evidence-log.ts';
import { GuestGame } from './guest-game.ts';
import { ownExports, reloadShared, sharedExports, touch } from './modules.ts';
import { probes } from './probes.ts';
import { switchOff } from './switch-off.ts';

const MAX_CALLS = 10_000;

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

  reached: (): Reached => probes.reached,

  watch: (): void => evidenceLog.watch(),

  evidence: (): Evidence[] => evidenceLog.take(),

  /** Returns the handle of a list, to which each call is added. */
  watchCalls(part: PatternPart): number {
    const calls: PatternCall[] = [];
    patchBase(part, (original) => {
      return function (...values) {
        const className = this.constructor.name.replace(/^_/, '');
        if (calls.length < MAX_CALLS) calls.push({ className, during: evidenceLog.during });
        return original.apply(this, values);
      };
    });
    return objects.push(calls) - 1;
  },

  callsIn: (list: number): unknown => objects[list],

  apply: (called: () => unknown, values: []): unknown => Reflect.apply(called, undefined, values),

  /** Returns the handle of the new object. */
  construct: (type: new () => object, values: []): number =>
    objects.push(Reflect.construct(type, values)) - 1,

  reload: reloadShared,

  switchOff: (part: PatternPart): void => void (switchOn ??= switchOff(part)),

  switchOn(): void {
    switchOn?.();
    switchOn = undefined;
  },

  /** Returns a handle for the data. */
  keep: (data: object): number => objects.push(data) - 1,

  /** Returns the handle of a new game. */
  createGame({ seed, setup, storage, watch, ownModule }: GameOptions): number {
    if (watch) {
      touch();
      evidenceLog.watch();
    }
    const exports = ownModule ? ownExports() : sharedExports();
    const { createGame } = exports as { createGame?: CreateGame<unknown, unknown> };
    if (typeof createGame !== 'function') throw new TypeError('There is no function "createGame".');
    const services = new HeadlessServices(seed, storage ? storeNamed(storage) : undefined);
    return objects.push(new GuestGame((given) => createGame(given, setup), services)) - 1;
  },
};
