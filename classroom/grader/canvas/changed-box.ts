import type { Frame } from './frame.ts';
import { clipped, reachOf, type Box, type Mark } from './mark.ts';

/** A box outside which two frames of one size are sure to look the same. It may be empty. */
export function changedBox(a: Frame, b: Frame): Box {
  const [first, second] = [keyed(a), keyed(b)];
  const own = first.filter(isIn(second));
  const other = second.filter(isIn(first));
  // The marks that both have count as the same only if they lie in the same order.
  const inOrder = own.flatMap((each, at) => (each.key === other[at]?.key ? [each, other[at]] : []));
  const same = new Set(inOrder);
  const box = { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity };
  for (const { mark } of [...first, ...second].filter((each) => !same.has(each))) {
    const { left, top, right, bottom } = reachOf(mark);
    box.left = Math.min(box.left, left);
    box.top = Math.min(box.top, top);
    box.right = Math.max(box.right, right);
    box.bottom = Math.max(box.bottom, bottom);
  }
  return clipped(box, a.size);
}

interface Keyed {
  readonly mark: Mark;
  readonly key: string;
}

/** A mark names its image by the image's contents, so its own text says all of it. */
function keyed({ marks }: Frame): Keyed[] {
  return marks.map((mark) => ({ mark, key: JSON.stringify(mark) }));
}

function isIn(marks: readonly Keyed[]): (mark: Keyed) => boolean {
  const keys = new Set(marks.map(({ key }) => key));
  return ({ key }) => keys.has(key);
}
