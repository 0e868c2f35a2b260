// A student's replays go into their record, two pages and the class's feedback.zip, so they are
// kept small. The game on the review page has the images whole.
import type { FrameImage } from '../../grader/canvas/frame.ts';
import { firstLineWith } from '../../grader/grading/causes.ts';
import { pixelPainter } from '../../grader/canvas/pixel-painter.ts';
import type { Grader } from '../../grader/grading/grader.ts';
import { shownFailure, type Grade, type ShownLine } from '../../grader/grading/results.ts';
import { skia, skiaCanvas } from '../../grader/node/skia.ts';
import type { Replay } from '../../grader/replay/replay.ts';

/** For a line's first failure, and for its further ones, which mostly show the same mistake again. */
const FRAMES = { first: 16, further: 4 };
/** What the images of one replay share. One that is longer than its share is made smaller. */
const IMAGES = { length: 500_000, pixels: 700_000 };
/** Once a student's replays are this long together, later failures get none. */
const MAX_LENGTH = 8_000_000;

/** The grade's lines, with a replay for each failure whose cause no earlier line shows. */
export async function withReplays(grader: Grader, grade: Grade): Promise<ShownLine[]> {
  const replays = new Map<unknown, Replay>();
  const kept = new Map<string, FrameImage>();
  let length = 0;

  function keep(key: string, image: FrameImage, count: number): FrameImage {
    const small = kept.get(key) ?? lightened(image, count);
    // An address is stored once, and marks with each replay.
    if (!kept.has(key) || !small.url) length += JSON.stringify(small).length;
    kept.set(key, small);
    return small;
  }

  const own = grade.lines.map(({ id, failures }) =>
    failures.filter((failure) => firstLineWith(grade.lines, failure) === id),
  );
  // The tests are over, and the images that they painted would stand beside those decoded here.
  pixelPainter.forgetImages();
  const firsts = own.flatMap((failures) => failures.slice(0, 1));
  const further = own.flatMap((failures) => failures.slice(1));
  for (const failure of [...firsts, ...further]) {
    if (length > MAX_LENGTH) break;
    const frames = firsts.includes(failure) ? FRAMES.first : FRAMES.further;
    const { images = {}, ...replay } = await grader.replay(failure, frames);
    const all = Object.entries(images);
    const count = all.filter(([, { url }]) => url).length;
    const small = all.map(([key, image]) => [key, keep(key, image, count)]);
    length += JSON.stringify(replay).length;
    replays.set(failure, { ...replay, images: Object.fromEntries(small) });
  }
  return grade.lines.map((line) => ({
    ...line,
    failures: line.failures.map((failure) => shownFailure(failure, replays.get(failure))),
  }));
}

/** `count` is how many images its replay has. */
function lightened(image: FrameImage, count: number): FrameImage {
  const { size, url = '' } = image;
  if (url.length <= IMAGES.length / count) return image;
  const scale = Math.min(1, Math.sqrt(IMAGES.pixels / count / (size.width * size.height)));
  const canvas = skia().createCanvas(Math.ceil(size.width * scale), Math.ceil(size.height * scale));
  const whole = skiaCanvas.decode(url);
  if (whole) canvas.getContext('2d').drawImage(whole as never, 0, 0, canvas.width, canvas.height);
  const copy = canvas.toDataURL('image/webp', 0.6);
  if (whole) skiaCanvas.release(whole);
  const stored = { width: canvas.width, height: canvas.height };
  return { size, stored, url: copy };
}
