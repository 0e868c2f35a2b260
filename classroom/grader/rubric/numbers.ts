import { AssertionError } from 'chai';

/** The numbers that a person would read in a text: `000pts` is 0, and `1,200` is 1200. */
export function numbersIn(text: string): number[] {
  const numbers = text.match(/\d{1,3}(,\d{3})+(?!\d)|\d+(\.\d+)?/g) ?? [];
  return numbers.map((digits) => Number(digits.replaceAll(',', '')));
}

export function expectNumberIn(text: string, number: number, message: string): void {
  if (numbersIn(text).includes(number)) return;
  throw new AssertionError(message, {
    expected: `the number ${number}, among any other words`,
    actual: text.trim() || 'no words',
    showDiff: true,
  });
}
