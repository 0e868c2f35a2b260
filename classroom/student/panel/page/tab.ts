import type { PanelState, TestName } from '../panel-data.ts';
import type { GameStatus } from './game-probe.ts';
import type { Memory } from './memory.ts';
import type { News } from './news.ts';
import type { PanelHost } from './panel-host.ts';

/** What a tab's view is drawn from, and what it may do. */
export interface Context {
  readonly state: PanelState;
  readonly host: PanelHost;
  readonly news: News;
  readonly gameStatus?: GameStatus;
  /** It first remembers a choice that the student has made. */
  redraw(this: void, choice?: Memory): void;
  /** Goes to Next step, with this test, or else with the first that fails. */
  choose(this: void, name?: TestName): void;
  goTo(this: void, tab: string): void;
}
