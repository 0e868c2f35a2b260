import type { Printed } from '../messages.ts';

/** Tells what is printed, and each uncaught error. Its text is run in workers, so it uses no import. */
export function hearConsole(tell: (printed: Printed) => void): void {
  const [linesASecond, maxLength] = [100, 1000];
  let [since, counts] = [0, { lines: 0, errors: 0 }];

  const isData = (value: unknown): boolean =>
    typeof value === 'object' && !(value instanceof Error);
  const textOf = (value: unknown): string => {
    if (!isData(value)) return String(value);
    try {
      return JSON.stringify(value, (_, part) => listOf(part));
    } catch {
      return '[an object that holds itself]';
    }
  };
  const listOf = (part: unknown): unknown =>
    part instanceof Map || part instanceof Set ? [...part] : part;

  /** Says whether there was room for it. An error has room of its own, after a flood too. */
  const print = (values: unknown[]): boolean => {
    if (Date.now() - since > 1000) [since, counts] = [Date.now(), { lines: 0, errors: 0 }];
    const error = values.find((value) => value instanceof Error);
    const count = ++counts[error ? 'errors' : 'lines'];
    if (count === linesASecond + 1) tell({ text: '(More was printed than can be shown.)' });
    if (count > linesASecond) return false;
    tell({ text: values.map(textOf).join(' ').slice(0, maxLength), stack: error?.stack });
    return true;
  };

  for (const name of ['log', 'info', 'warn', 'error', 'debug', 'trace', 'table', 'dir'] as const) {
    const own = Reflect.get(console, name);
    console[name] = (...values: unknown[]) => print(values) && Reflect.apply(own, console, values);
  }
  addEventListener('error', ({ error, message }) => print([error ?? message]));
  addEventListener('unhandledrejection', ({ reason }) => print([reason]));
}
