import type { Sketch } from '#sketch';
import type { Move } from '../../../grader/rubric/trial.ts';
import type { TestName } from '../panel-data.ts';

/** A point in a failed test, at which the game is opened. */
export interface TestMoment extends TestName {
  readonly game: number;
  readonly ms: number;
  /** What the test had done by then, to that game and to any before it that shares its storage. */
  readonly moves: readonly Move[];
}

/** Each save reloads the page. This is what the panel keeps over that, for as long as its tab. */
export interface Memory {
  isOpen?: boolean;
  tab?: string;
  chosen?: TestName;
  diagram?: string;
  moment?: TestMoment;
  /** Which folds are open, where that is not as they began. */
  folds?: Record<string, boolean>;
  /** How far each tab is scrolled. */
  scrolls?: Record<string, number>;
  /** The tabs and the score as HTML, which stay on the screen while the page loads again. */
  top?: string;
}

/** What loader.ts has gathered by the time that the panel arrives. */
export interface Loaded {
  readonly lab: string;
  /** The lab's page, as an address. */
  readonly home: string;
  /** The page has no game. */
  readonly isAlone: boolean;
  readonly memory: Memory;
  readonly sketches: { readonly host: HTMLElement; readonly sketch: Sketch }[];
  isFrozen: boolean;
  remember(this: void, news: Memory): void;
  setOpen(this: void, isOpen: boolean): void;
}

declare global {
  var arcadePanel: Loaded;
}

export const { memory, remember } = arcadePanel;

/** Whether a fold is open, and the listener that keeps it so. */
export function fold(name: string, atFirst = false): [boolean, (event: ToggleEvent) => void] {
  return [memory.folds?.[name] ?? atFirst, ({ newState }) => setFold(name, newState === 'open')];
}

export function setFold(name: string, isOpen: boolean): void {
  remember({ folds: { ...memory.folds, [name]: isOpen } });
}
