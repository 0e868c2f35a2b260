import type { Control } from '../game/control.ts';
import { STEP_MS, type Game } from '../game/game.ts';
import type { Input } from '../game/input.ts';
import { frameOf, type Frame } from './frame.ts';
import { Player } from './player.ts';
import { record } from './recorder.ts';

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
