const MAX_OUTPUT_LENGTH = 4000;

let output = '';

function print(...values: unknown[]): void {
  if (output.length > MAX_OUTPUT_LENGTH) return;
  output += `${values.map(textOf).join(' ')}\n`;
  if (output.length > MAX_OUTPUT_LENGTH) {
    output = `${output.slice(0, MAX_OUTPUT_LENGTH)}\n(Further output was dropped.)\n`;
  }
}

export function textOf(value: unknown): string {
  if (typeof value !== 'object' || value === null || value instanceof Error) return String(value);
  try {
    return JSON.stringify(value);
  } catch {
    return '[an object that holds itself]';
  }
}

const PRINTING = 'log info warn error debug trace table dir dirxml'.split(' ');
const SILENT = `assert clear count countReset group groupCollapsed groupEnd time timeEnd timeLog
  timeStamp profile profileEnd`.split(/\s+/);

export const console: object = Object.fromEntries([
  ...PRINTING.map((name) => [name, print]),
  ...SILENT.map((name) => [name, () => {}]),
]);

export function printed(): string {
  return output;
}
