import type { Control, Graphics, Input, Services } from '#framework';
import type { DrMarioGame, Setup, Snapshot } from '../contract.ts';

/** Your game. ASSIGNMENT.md says what it must do; add a file for each class that you need. */
export class DrMario implements DrMarioGame {
  readonly size = { width: 400, height: 560 };

  constructor(
    readonly services: Services,
    readonly setup: Setup,
  ) {}

  handle(_input: Input): void {
    // Keys and buttons arrive here. With KEYS and BUTTONS from the contract, ask for example:
    //   isPress(input, KEYS.pause)      isControl(input, BUTTONS.start)
  }

  tick(_ms: number): void {
    // This runs sixty times a second. Pass the time on to a Timer to act at a slower pace.
  }

  draw(g: Graphics): void {
    g.background('#14172f');
    g.fill('white');
    g.textSize(18);
    g.textAlign(g.CENTER, g.CENTER);
    g.text('Your game goes here.\nBegin in src/dr-mario.ts.', 200, 280);
  }

  controls(): readonly Control[] {
    // For example: [{ kind: 'button', id: BUTTONS.start, label: 'Start' }]
    return [];
  }

  snapshot(): Snapshot {
    return { phase: 'welcome', board: [], pill: [] };
  }
}
