// A rubric writes a board as rows of letters, each perhaps after its number. A lab's key says what
// the letters mean, so that a page can draw them.
import type { BoardKey } from '../../project/lab-value.ts';

export interface Board {
  /** Each row's letters, by its number. A row that is left out is empty. */
  readonly rows: ReadonlyMap<number, string>;
  readonly columns: number;
}

const ROW = /^\s*(?:(\d+) )?(\S{4,})$/;

/** Splits a text into its boards and the words around them. */
export function partsOf(text: string, key: BoardKey = {}): (Board | string)[] {
  const parts: ({ rows: Map<number, string>; columns: number } | string)[] = [];
  for (const line of text.split('\n')) {
    const [, number, letters = ''] = ROW.exec(line) ?? [];
    const last = parts.at(-1);
    if (letters === '' || letters.split('').some((letter) => !Object.hasOwn(key, letter))) {
      if (typeof last === 'string') parts[parts.length - 1] = `${last}\n${line}`;
      else parts.push(line);
    } else if (typeof last === 'object' && last.columns === letters.length) {
      last.rows.set(Number(number ?? last.rows.size), letters);
    } else {
      parts.push({ rows: new Map([[Number(number ?? 0), letters]]), columns: letters.length });
    }
  }
  return parts;
}

/** The part of a key that the boards in these texts need, if they have any. */
export function keyFor(
  texts: readonly (string | undefined)[],
  key: BoardKey = {},
): BoardKey | undefined {
  const letters = texts
    .flatMap((text) => partsOf(text ?? '', key))
    .flatMap((part) => (typeof part === 'string' ? [] : [...part.rows.values()]))
    .join('');
  const used = Object.entries(key).filter(([letter]) => letters.includes(letter));
  return used.length > 0 ? Object.fromEntries(used) : undefined;
}
