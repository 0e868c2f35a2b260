// With ES2023, these are all the globals that a game has. Only the type check of a game reads this.

// prettier-ignore
type ConsoleMethod =
  | 'log' | 'info' | 'warn' | 'error' | 'debug' | 'trace' | 'table' | 'dir' | 'dirxml' | 'assert'
  | 'clear' | 'count' | 'countReset' | 'group' | 'groupCollapsed' | 'groupEnd' | 'time' | 'timeEnd'
  | 'timeLog' | 'timeStamp' | 'profile' | 'profileEnd';

declare const console: Record<ConsoleMethod, (...values: unknown[]) => void>;

declare const performance: { now(): number };

declare function structuredClone<Value>(value: Value): Value;
