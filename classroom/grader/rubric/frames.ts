import { AssertionError } from 'chai';
import type { Frame, Mark } from '#headless';

const MAX_LISTED = 4;

function isSameFrame(a: Frame, b: Frame): boolean {
  return JSON.stringify(a) === JSON.stringify(b);
}

export function expectSameFrames(actual: Frame, expected: Frame, message: string): void {
  if (isSameFrame(actual, expected)) return;
  throw new AssertionError(message, {
    expected: listed(marksOnlyIn(expected, actual)),
    actual: listed(marksOnlyIn(actual, expected)),
    showDiff: true,
  });
}

export function expectDifferentFrames(a: Frame, b: Frame, message: string): void {
  if (!isSameFrame(a, b)) return;
  throw new AssertionError(message, {
    expected: 'two different pictures',
    actual: a.marks.length === 0 ? 'nothing is drawn' : 'the same picture',
    showDiff: true,
  });
}

/** The marks that one frame has and the other lacks. For twins, that is how they differ. */
export function marksOnlyIn(frame: Frame, other: Frame): Mark[] {
  const others = new Set(other.marks.map((mark) => JSON.stringify(mark)));
  return frame.marks.filter((mark) => !others.has(JSON.stringify(mark)));
}

function listed(marks: readonly Mark[]): string {
  const more = marks.length > MAX_LISTED ? [`and ${marks.length - MAX_LISTED} more`] : [];
  return [...marks.slice(0, MAX_LISTED).map(inWords), ...more].join('\n') || 'nothing more';
}

function inWords({ shape, values: [x = 0, y = 0], matrix, fill, stroke, text }: Mark): string {
  const [a, b, c, d, dx, dy] = matrix ?? [1, 0, 0, 1, 0, 0];
  const place = `${Math.round(a * x + c * y + dx)}, ${Math.round(b * x + d * y + dy)}`;
  return `${text ? JSON.stringify(text.words) : shape} at ${place} in ${fill ?? stroke}`;
}
