import type { TestName } from '../panel-data.ts';
import type { TestMoment } from './test-moment.ts';

/** What the panel keeps over a reload of its page, for as long as its tab. */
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

// A page has one panel, whose host calls `keepMemoryAt` before all else.
export let memory: Memory;
let storageKey: string;

/** A second script of the same page passes the memory that the first has read. */
export function keepMemoryAt(key: string, shared = storedAt(key)): void {
  storageKey = key;
  memory = shared;
}

export function remember(news: Memory): void {
  Object.assign(memory, news);
  try {
    sessionStorage.setItem(storageKey, JSON.stringify(memory));
  } catch {
    // Where storage is blocked or full, the panel only forgets.
  }
}

function storedAt(key: string): Memory {
  try {
    return JSON.parse(sessionStorage.getItem(key) ?? '{}') ?? {};
  } catch {
    return {};
  }
}

/** Whether a fold is open, and the listener that keeps it so. */
export function fold(name: string, atFirst = false): [boolean, (event: ToggleEvent) => void] {
  return [memory.folds?.[name] ?? atFirst, ({ newState }) => setFold(name, newState === 'open')];
}

export function setFold(name: string, isOpen: boolean): void {
  remember({ folds: { ...memory.folds, [name]: isOpen } });
}
