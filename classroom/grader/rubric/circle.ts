import type { Point } from '#framework';
import { boxAround, Difference } from './difference.ts';
import { marksOnlyIn, showsShapes } from './frames.ts';
import { PictureError, pointInWords } from './picture-error.ts';

/** The differences along a line from the centre, between two distances. */
type Ray = (from: number, to: number) => number[];

const RAYS = 16;
/** Text or a line may cross the rim in a few places. */
const MAX_ODD_RAYS = 3;
/** So much of the rim must show, where the rest has the colour of the background. */
const LEAST_SEEN_RAYS = 4;
/** As shares of the radius: past a mark in the middle, where the rim may lie, and well past that. */
const REACH = { core: 0.35, least: 0.85, most: 1.12, beyond: 1.25 };
/** A glow beyond the rim may be this strong, as a share of the disc itself. */
const GLOW = 0.65;
/** An edge all the way round that is this many times as strong as the rim is the real rim. */
const CORE = 1.5;
/** A disc of a random colour may be very like its background. */
const FAINTEST = 3 / 255;

/**
 * Fails unless the frame shows a circle, filled or in outline, where its twin has nothing.
 * It may pulse by a tenth, and have a fainter glow or a shadow. Parts of it may match its background.
 */
export function expectCircle(
  difference: Difference,
  { radius, ...centre }: Point & { readonly radius: number },
  message: string,
): void {
  const rays = raysFrom(centre, difference);
  const [most, beyond] = [REACH.most * radius + 2, REACH.beyond * radius + 3];
  const strength = Math.max(...rays.flatMap((ray) => ray(0, most)));
  const rimOf = (ray: Ray): number => Math.max(...ray(REACH.least * radius, most));
  const short = rays.filter((ray) => rimOf(ray) < FAINTEST);
  const long = rays.filter((ray) => Math.min(...ray(beyond, beyond + 3)) > GLOW * strength);
  const edges = rays.map((ray) => {
    const inside = ray(REACH.core * radius, REACH.least * radius);
    return inside.findLastIndex((gap, at) => gap - (inside[at + 3] ?? gap) > CORE * rimOf(ray));
  });
  // An emblem in the middle may have a stronger edge too, but not a round one.
  const median = edges.toSorted((a, b) => a - b)[RAYS / 2] ?? -1;
  const round = edges.filter((edge) => edge >= 0 && Math.abs(edge - median) <= 0.05 * radius + 1);
  const isHalo = round.length >= RAYS - MAX_ODD_RAYS;
  const isRound = (gaps: readonly Ray[]): boolean =>
    gaps.length + long.length <= MAX_ODD_RAYS && !isHalo;
  if (isRound(short)) return;
  if (RAYS - short.length >= LEAST_SEEN_RAYS) {
    // On an empty canvas, white wedges on white show too.
    const { frame, twin } = difference;
    const alone = new Difference(
      { ...frame, marks: marksOnlyIn(frame, twin) },
      { ...frame, marks: [] },
    );
    if (isRound(raysFrom(centre, alone).filter((ray) => rimOf(ray) < FAINTEST))) return;
  }

  let actual = 'something that is not round, or not centred there';
  if (long.length > RAYS / 2) actual = 'something larger';
  if (isHalo) actual = 'something smaller, inside a faint halo';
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
  ).ofKind(showsShapes(difference) ? ['circle'] : []);
}

function raysFrom(centre: Point, difference: Difference): Ray[] {
  return Array.from({ length: RAYS }, (_, ray): Ray => {
    const [dx, dy] = [Math.cos((2 * Math.PI * ray) / RAYS), Math.sin((2 * Math.PI * ray) / RAYS)];
    return (from, to) =>
      Array.from({ length: Math.ceil(to - from) }, (__, step) =>
        difference.at({ x: centre.x + (from + step) * dx, y: centre.y + (from + step) * dy }),
      );
  });
}
