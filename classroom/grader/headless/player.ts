import type { Control } from '../../../framework/game/control.ts';
import { STEP_MS } from '../../../framework/game/game.ts';
import type { ControlInput, Input } from '../../../framework/game/input.ts';
import type { Point } from '../../../framework/shapes/point.ts';

/** Plays a game as a person would, with no browser. Subclasses say where the game is. */
export abstract class Player<Snapshot> {
  private steps = 0;

  /** The game time that has passed. */
  get elapsedMs(): number {
    return this.steps * STEP_MS;
  }

  abstract send(input: Input): void;

  abstract controls(): readonly Control[];

  abstract snapshot(): Snapshot;

  protected abstract tick(steps: number): void;

  /** Lets time pass, in the steps that the sketch uses. */
  wait(ms: number): void {
    const steps = Math.max(1, Math.round(ms / STEP_MS));
    this.steps += steps;
    this.tick(steps);
  }

  hold(key: string): void {
    this.send({ type: 'keyDown', key, repeat: false });
  }

  release(key: string): void {
    this.send({ type: 'keyUp', key, repeat: false });
  }

  press(key: string): void {
    this.hold(key);
    this.release(key);
  }

  click({ x, y }: Point): void {
    this.send({ type: 'pointerDown', x, y, pointer: 1 });
    this.send({ type: 'pointerUp', x, y, pointer: 1 });
  }

  control(id: string): Control | undefined {
    return this.controls().find((control) => control.id === id);
  }

  /** Presses a button, or sets a slider, switch or text field. */
  use(id: string, value?: ControlInput['value']): void {
    this.send({ type: 'control', id, value });
  }
}
