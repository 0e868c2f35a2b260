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

export interface KeptMemory {
  readonly memory: Memory;
  remember(this: void, news: Memory): void;
}

/** Where storage is blocked or full, the panel only forgets. */
export function memoryAt(key: string): KeptMemory {
  const stored = <Result>(use: (storage: Storage) => Result): Result | undefined => {
    try {
      return use(sessionStorage);
    } catch {
      return undefined;
    }
  };
  const kept: Memory = stored((storage) => JSON.parse(storage.getItem(key) ?? '{}')) ?? {};
  return {
    memory: kept,
    remember(news) {
      Object.assign(kept, news);
      stored((storage) => storage.setItem(key, JSON.stringify(kept)));
    },
  };
}

// A page has one panel, whose host gives it these.
export let memory: Memory;
export let remember: KeptMemory['remember'];

export function useMemory(kept: KeptMemory): void {
  ({ memory, remember } = kept);
}

/** Whether a fold is open, and the listener that keeps it so. */
export function fold(name: string, atFirst = false): [boolean, (event: ToggleEvent) => void] {
  return [memory.folds?.[name] ?? atFirst, ({ newState }) => setFold(name, newState === 'open')];
}

export function setFold(name: string, isOpen: boolean): void {
  remember({ folds: { ...memory.folds, [name]: isOpen } });
}
