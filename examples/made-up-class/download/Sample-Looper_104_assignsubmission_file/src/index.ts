// A made-up student's work.
import { isControl, type Services } from '#framework';
import type { DrMarioGame } from '../contract.ts';

export function createGame({ random }: Services): DrMarioGame {
  let hasQuit = false;
  return {
    size: { width: 300, height: 300 },
    handle(input) {
      if (isControl(input, 'quit')) {
        console.log('Saying goodbye');
        while (!hasQuit) hasQuit = random.next() > 1;
      }
    },
    tick() {},
    draw(g) {
      g.background('honeydew');
      g.text('Steer with the arrow keys. P is for pause.', 30, 150);
    },
    controls: () => [{ kind: 'button', id: 'quit', label: 'Leave' }],
    snapshot: () => ({ phase: hasQuit ? 'quit' : 'welcome', board: [], pill: [] }),
  };
}
