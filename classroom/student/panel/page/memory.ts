import type { Sketch } from '#sketch';
import type { TestName } from '../panel-data.ts';
import type { TestMoment } from './test-moment.ts';

/** Each save reloads the page. This is what the panel keeps over that, for as long as its tab. */
export interface Memory {
  isOpen?: boolean;
  tab?: string;
  chosen?: TestName;
  diagram?: string;
  /** How many of each line's hints were asked for. */
  hints?: Record<string, number>;
  /** In a lesson: the line that the student is working on, and the files that are compared. */
  step?: string;
  compared?: { readonly ours: string; readonly theirs?: string };
  moment?: TestMoment & { readonly line: string; readonly ms: number };
  /** Which folds are open, where that is not as they began. */
  folds?: Record<string, boolean>;
  /** How far each tab is scrolled. */
  scrolls?: Record<string, number>;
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
