import { MAX_TEXT_LENGTH } from './drawn-diagram.ts';

const WORD = /[\p{L}_$][\p{L}\p{N}_$]*/gu;

/** What is compared of a name: `Game Board`, `model.GameBoard` and `GameBoard<T>` are one class. */
export function keyOf(name: string): string {
  const last = name.replace(/<.*/s, '').split(/\.|::/).at(-1) ?? '';
  return last.toLowerCase().replaceAll(/[^\p{L}\p{N}]/gu, '');
}

/** The members that a row of a box names, as in `+turn(by): void`, `int x, y` or `RED, BLUE`. */
export function memberNamesIn(row: string): string[] {
  const plain = row
    .slice(0, MAX_TEXT_LENGTH)
    .replaceAll(/\{\w+\}|<<[^<>]*>>|«[^«»]*»|\/\/.*/g, '')
    .replace(/^[\s+#~-]+/, '');
  // A computed or quoted name, an index signature and a row cut short can't be looked up.
  const [head = ''] = plain.split(/[(:=]/);
  if (/^\s*(\w+ )?\[|['"…]/.test(head)) return [];
  return head
    .replaceAll(/<.*>|\[.*?\]/g, ' ')
    .split(',')
    .flatMap((part) => part.match(WORD)?.at(-1) ?? []);
}

export function wordsIn(text: string): string[] {
  return text.match(WORD) ?? [];
}
