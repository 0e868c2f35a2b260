import { wordsIn, type Frame } from '../canvas/frame.ts';
import type { Mark } from '../canvas/mark.ts';
import { Difference } from './difference.ts';
import { PictureError, pointInWords } from './picture-error.ts';

const MAX_LISTED = 4;
/** Like [R], or an emoji. */
const LONGEST_SIGN = 4;

/** Fails if a person could tell the frames apart. */
export function expectSameFrames(actual: Frame, expected: Frame, message: string): void {
  const patches = new Difference(actual, expected).patches().slice(0, MAX_LISTED);
  if (patches.length === 0) return;
  const places = patches.map(({ box }) => box);
  throw new PictureError(
    message,
    'no difference between two frames',
    patches.map(({ centre }) => `a difference around ${pointInWords(centre)}`).join('\n'),
    { frame: actual, places, caption: 'The outlines show where this frame differs' },
    { frame: expected, places, caption: 'from this one' },
  );
}

/** Fails if no pixel differs. To ask where a thing is drawn, use a `Difference`. */
export function expectDifferentFrames(a: Frame, b: Frame, message: string): void {
  if (new Difference(a, b).exists) return;
  const words = wordsIn(a).slice(0, MAX_LISTED).join('\n');
  throw new PictureError(
    message,
    'a change somewhere on the canvas',
    `no pixel changes; both frames ${words ? `say\n${words}` : 'have no text'}`,
    { frame: a, caption: 'Both frames look like this' },
  );
}

/** The marks that one frame has and the other lacks. For twins, that is how they differ. */
export function marksOnlyIn(frame: Frame, other: Frame): Mark[] {
  const others = new Set(other.marks.map((mark) => JSON.stringify(mark)));
  return frame.marks.filter((mark) => !others.has(JSON.stringify(mark)));
}

/** Whether the frame visibly has shapes, images or single signs that its twin lacks. Words are none. */
export function showsShapes(difference: Difference): boolean {
  const marks = marksOnlyIn(difference.frame, difference.twin);
  const isShape = ({ text }: Mark): boolean => !text || text.words.length <= LONGEST_SIGN;
  return marks.some(isShape) && difference.within().area > 0;
}
