import type { Point } from '#framework';
import { boxAround, type Difference } from './difference.ts';
import { PictureError, pointInWords } from './picture-error.ts';

const RAYS = 16;
/** Text or a line may cross the rim in a few places. */
const MAX_ODD_RAYS = 3;
/** Where the rim may lie, and where the disc must have ended, as shares of the radius. */
const REACH = { least: 0.85, most: 1.12, beyond: 1.25 };
/** A glow beyond the rim may be this strong, as a share of the disc itself. */
const GLOW = 0.65;
/** A disc of a random colour may be very like its background. */
const FAINTEST = 3 / 255;

/**
 * Fails unless the frame shows a circle, filled or in outline, where its twin has nothing.
 * It may pulse by a tenth, and have a fainter glow or a shadow.
 */
export function expectCircle(
  difference: Difference,
  { radius, ...centre }: Point & { readonly radius: number },
  message: string,
): void {
  const rays = Array.from({ length: RAYS }, (_, ray) => {
    const [dx, dy] = [Math.cos((2 * Math.PI * ray) / RAYS), Math.sin((2 * Math.PI * ray) / RAYS)];
    return (from: number, to: number): number[] =>
      Array.from({ length: Math.ceil(to - from) }, (__, step) =>
        difference.at({ x: centre.x + (from + step) * dx, y: centre.y + (from + step) * dy }),
      );
  });
  const [most, beyond] = [REACH.most * radius + 2, REACH.beyond * radius + 3];
  const strength = Math.max(...rays.flatMap((ray) => ray(0, most)));
  const short = rays.filter((ray) => Math.max(...ray(REACH.least * radius, most)) < FAINTEST);
  const long = rays.filter((ray) => Math.min(...ray(beyond, beyond + 3)) > GLOW * strength);
  if (short.length + long.length <= MAX_ODD_RAYS) return;

  let actual = 'something that is not round, or not centred there';
  if (long.length > RAYS / 2) actual = 'something larger';
  if (short.length === RAYS) actual = 'something smaller, which stops short of the rim';
  if (strength < FAINTEST) actual = 'nothing is drawn for it there';
  throw new PictureError(
    message,
    `a circle of radius ${radius} at ${pointInWords(centre)}`,
    actual,
    {
      frame: difference.frame,
      places: [{ ...boxAround(centre, 2 * radius), isRound: true }],
      caption: 'The outline shows where the circle should be',
    },
  );
}
