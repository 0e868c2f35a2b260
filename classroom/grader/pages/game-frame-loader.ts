import * as framework from '#framework';
import { p5, World } from '#sketch';
import { LOADER } from '../sandbox/protocol.ts';

type Module = (module: { exports: object }, require: (name: string) => unknown) => void;

/** A frame doesn't know its game's keys, so it keeps all of these from scrolling. */
export const SCROLLING_KEYS = {
  left: 'ArrowLeft',
  right: 'ArrowRight',
  up: 'ArrowUp',
  down: 'ArrowDown',
  space: 'Space',
};

/** Runs a `Playable`'s code and gives its `createGame`. Call it only inside a sandboxed frame. */
export function loadGame(code: string): framework.CreateGame<object, unknown> {
  let solution: Module | undefined;
  Object.assign(window, { [LOADER]: (loaded: Module) => (solution = loaded) });
  document.head.append(Object.assign(document.createElement('script'), { textContent: code }));

  const module = { exports: {} };
  solution?.(module, (name) => (name === 'p5' ? p5 : framework));
  World.agenda.runDue(0);
  const createGame: unknown = Reflect.get(module.exports, 'createGame');
  if (typeof createGame !== 'function') throw new Error('src/index.ts must export createGame.');
  return (services, setup) => createGame(services, setup);
}
