import type { State } from './state.ts';

/** Hears that a machine has a new state, just before the state's own `enter()` runs. */
export type StateListener = <Family extends State<Family>>(
  state: Family,
  machine: StateMachine<Family>,
) => void;

/**
 * Holds the one state that is in charge. Pass input, time and drawing on to `current`.
 *
 * @pattern State: Machine
 */
export class StateMachine<Family extends State<Family>> {
  private static readonly listeners = new Set<StateListener>();
  private state: Family;

  /** `first` is entered at once, so all that it uses must be ready. */
  constructor(first: Family) {
    this.state = first;
    this.enterCurrent();
  }

  /** Follows every machine, as the diagram beside a game does. Returns a function that stops it. */
  static addListener(listener: StateListener): () => void {
    StateMachine.listeners.add(listener);
    return () => StateMachine.listeners.delete(listener);
  }

  get current(): Family {
    return this.state;
  }

  changeTo(next: Family): void {
    this.state.exit();
    this.state = next;
    this.enterCurrent();
  }

  private enterCurrent(): void {
    // A state may move on from within `enter`, so the listeners hear of it first.
    for (const listener of StateMachine.listeners) listener(this.state, this);
    this.state.join(this);
  }
}
