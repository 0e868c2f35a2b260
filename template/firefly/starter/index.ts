import type { Services } from '#framework';
import { CANVAS, type FireflyGame, type Setup } from '../contract.ts';

/** The page and the rubric both get your game from here. Replace this object with a class. */
export function createGame(_services: Services, _setup: Setup = {}): FireflyGame {
  return {
    size: CANVAS,
    handle() {},
    tick() {},
    draw: (g) => g.background('#14172f'),
    controls: () => [{ kind: 'label', id: 'note', label: 'Begin in src/index.ts.' }],
    snapshot: () => ({ firefly: { x: 0, y: 0 }, catches: 0, won: false }),
  };
}
