import type { State } from './state.ts';

/** Holds the one state that is in charge. Pass input, time and drawing on to `current`. */
export class StateMachine<Family extends State<Family>> {
  private state: Family;

  constructor(first: Family) {
    this.state = first;
    first.join(this);
  }

  get current(): Family {
    return this.state;
  }

  changeTo(next: Family): void {
    this.state.exit();
    this.state = next;
    next.join(this);
  }
}
