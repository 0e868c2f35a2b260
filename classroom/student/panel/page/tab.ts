import type { PanelState, TestName } from '../panel-data.ts';
import type { Sight } from './game-probe.ts';
import type { News } from './news.ts';
import type { PanelHost } from './panel-host.ts';

/** What a tab's view is drawn from, and what it may do. */
export interface Context {
  readonly state: PanelState;
  readonly host: PanelHost;
  readonly news: News;
  /** The latest look at the game. */
  readonly sight?: Sight;
  redraw(this: void): void;
  /** Goes to Next step, with this test, or else with the first that fails. */
  choose(this: void, name?: TestName): void;
  goTo(this: void, tab: string): void;
}
