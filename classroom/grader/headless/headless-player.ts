import type { Control } from '../../../framework/game/control.ts';
import { STEP_MS, type Game } from '../../../framework/game/game.ts';
import type { Input } from '../../../framework/game/input.ts';
import { frameOf, type Frame } from '../canvas/frame.ts';
import { Player } from './player.ts';
import { record } from '../canvas/recorder.ts';

/** Plays a game object in this process. */
export class HeadlessPlayer<Snapshot> extends Player<Snapshot> {
  constructor(readonly game: Game<Snapshot>) {
    super();
  }

  send(input: Input): void {
    this.game.handle(input);
  }

  controls(): readonly Control[] {
    return this.game.controls();
  }

  snapshot(): Snapshot {
    return this.game.snapshot();
  }

  /** What the screen would show. */
  frame(): Frame {
    return frameOf(record(this.game), this.game.size);
  }

  protected tick(steps: number): void {
    for (let step = 0; step < steps; step++) this.game.tick(STEP_MS);
  }
}
