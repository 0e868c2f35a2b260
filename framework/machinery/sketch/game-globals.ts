// For a page, a game's code is rewritten so that `window` reads `game$window`, and so on for each
// global that the grader lacks. Those stay undefined, but for the few that are given here.
import { followWorlds, GAME_GLOBALS, JAVASCRIPT_GLOBALS } from '../p5/globals.ts';
import { GLOBAL_PREFIX } from '../p5/refusals.ts';

const realName = (name: string | symbol): string | symbol =>
  typeof name === 'symbol' || JAVASCRIPT_GLOBALS.has(name) ? name : GLOBAL_PREFIX + name;

const gameGlobal: object = new Proxy(
  {},
  {
    has: (_, name) => Reflect.has(globalThis, realName(name)),
    get: (_, name) => Reflect.get(globalThis, realName(name)),
    set: (_, name, value) => Reflect.set(globalThis, realName(name), value),
  },
);

Object.assign(gameGlobal, GAME_GLOBALS, { globalThis: gameGlobal });
followWorlds();
