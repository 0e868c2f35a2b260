// A made-up student's work.
import type { DrMarioGame } from '../contract.ts';

export function createGame(): DrMarioGame {
  let phase: 'welcome' | 'playing' | 'quit' = 'welcome';
  return {
    size: { width: 300, height: 200 },
    handle(input) {
      if (input.type === 'control') phase = input.id === 'quit' ? 'quit' : 'playing';
    },
    tick() {},
    draw(g) {
      g.background('lavender');
      g.text(phase === 'welcome' ? 'DR. MARIO\nArrows move, P pauses' : 'Coming soon', 80, 90);
    },
    controls: () => [
      { kind: 'button', id: 'start', label: 'Start' },
      { kind: 'button', id: 'quit', label: 'Quit' },
    ],
    snapshot: () => ({ phase, board: [], pill: [] }),
  };
}
