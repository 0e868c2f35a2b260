import type { Control, Graphics, Input, Services } from '#framework';
import { CANVAS, type NoverlapGame, type Setup, type Snapshot } from '../contract.ts';

/** Your game. ASSIGNMENT.md says what it must do; add a file for each class that you need. */
export class ShapesGame implements NoverlapGame {
  readonly size = CANVAS;

  constructor(
    readonly services: Services,
    readonly setup: Setup,
  ) {}

  handle(_input: Input): void {
    // The mouse arrives here. When input.type is 'pointerUp', input.x and input.y say where.
  }

  tick(_ms: number): void {
    // This runs sixty times a second. Pass the time on to a Timer to act at a slower pace.
  }

  draw(g: Graphics): void {
    g.background('#14172f');
    g.fill('white');
    g.textSize(18);
    g.textAlign(g.CENTER, g.CENTER);
    g.text('Your game goes here.\nBegin in src/shapes-game.ts.', 250, 250);
  }

  controls(): readonly Control[] {
    // With CONTROLS from the contract, for example:
    //   { kind: 'label', id: CONTROLS.points, label: 'Points: 0' }
    //   { kind: 'progress', id: CONTROLS.progress, label: 'Round', value: 0, max: 10, place: 'right' }
    return [];
  }

  snapshot(): Snapshot {
    return { circles: [], round: 1, points: 0, over: false };
  }
}
