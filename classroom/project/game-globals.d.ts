// With ES2023, these are all the globals that a game has. Only the type check of a game reads this.
interface Console {
  log(...values: unknown[]): void;
  info(...values: unknown[]): void;
  warn(...values: unknown[]): void;
  error(...values: unknown[]): void;
  debug(...values: unknown[]): void;
  table(...values: unknown[]): void;
}

declare const console: Console;

declare function structuredClone<Value>(value: Value): Value;
