import type { Control } from '../game/control.ts';
import type { Graphics } from '../game/graphics.ts';
import type { Input } from '../game/input.ts';
import type { StateMachine } from './state-machine.ts';

/**
 * The State pattern: each phase of a game is an object with its own behaviour, so that no method
 * has to ask "which phase are we in?". Override the methods that your phase needs.
 *
 * `Family` is the class that all states of one machine extend, as in
 * `abstract class Phase extends State<Phase>`.
 *
 * @pattern State: State, ConcreteState
 */
export abstract class State<Family extends State<Family>> {
  /** A literal such as 'paused'. Class names won't do, because builds shorten them. */
  abstract readonly name: string;

  private machine?: StateMachine<Family>;

  /** Called by the machine when this state becomes its current one. */
  join(machine: StateMachine<Family>): void {
    this.machine = machine;
    this.enter();
  }

  enter(): void {}

  exit(): void {}

  handle(_input: Input): void {}

  tick(_ms: number): void {}

  draw(_g: Graphics): void {}

  controls(): readonly Control[] {
    return [];
  }

  /** Hands the machine over to another state. */
  protected changeTo(next: Family): void {
    if (!this.machine) throw new Error(`The state '${this.name}' is in no StateMachine yet.`);
    this.machine.changeTo(next);
  }
}
