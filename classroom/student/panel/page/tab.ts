import type { PanelState, TestName } from '../panel-data.ts';
import type { Server } from './server.ts';

/** What a tab's view is drawn from, and what it may do. */
export interface Context {
  readonly state: PanelState;
  readonly server: Server;
  redraw(this: void): void;
  /** Goes to Next step, with this test, or else with the first that fails. */
  choose(this: void, name?: TestName): void;
  goTo(this: void, tab: string): void;
}
