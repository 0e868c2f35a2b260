// Reads the lives from twins, of which the first has one life more. What differs is how they show.
import {
  boundsOf,
  Difference,
  judgeFrames,
  marksOnlyIn,
  numbersIn,
  PictureError,
  settle,
  type Mark,
} from '#rubric';
import type { ExtraDriver } from './driver.ts';
import { Reading } from './reading.ts';

/** A heart, a star or any other character that is neither a letter, a digit nor ASCII. */
const SIGN = /[^\p{L}\p{N}\p{M}\p{Cf}\s!-~]/gu;
const LEAST_AREA_PX = 4;

/**
 * Fails if the lives don't show, or show as another number. A look that can't be counted, such as
 * a bar, must differ from that of `earlier`, which is what this gave before a life was lost.
 */
export function expectLivesShown(
  games: readonly [ExtraDriver, ExtraDriver],
  earlier?: string,
): string {
  settle(games);
  const { lives = 0 } = games[0].snapshot();
  return judgeFrames(games, (frames) => {
    const [own, twin] = [new Reading(games[0], frames[0]), new Reading(games[1], frames[1])];
    const difference = new Difference(...frames);
    const error = (actual: string): PictureError => {
      const places = difference.patches().map(({ box }) => box);
      const caption =
        places.length > 0
          ? 'The outline shows what differs from a game that began with a life less'
          : `This frame should show ${lives} lives somewhere`;
      const message = 'The picture or a label should show the lives that are left';
      return new PictureError(message, `${lives} lives`, actual, {
        frame: own.frame,
        places,
        caption,
      });
    };

    const labels = own.labels.filter((label) => !twin.labels.includes(label));
    if (labels.length === 0 && difference.within().area < LEAST_AREA_PX) {
      throw error(`nothing that tells ${lives} lives from ${lives - 1}`);
    }
    const look = JSON.stringify([labels, marksOnlyIn(...frames)]);
    const numbers = numbersOnlyIn(own.words, twin.words);
    const counts = signCounts(own, twin);
    if (numbers.includes(lives) || counts.includes(lives)) return look;
    if (numbers.length > 0) throw error(`the number ${numbers.join(' or ')}`);
    const miscount = counts.find((count) => count > 1 && Math.abs(count - lives) === 1);
    if (miscount) throw error(`${miscount} signs`);
    if (look === earlier) throw error('just what showed before a life was lost');
    return look;
  });
}

/** The numbers in some words, and the length of each run of one sign. */
export function countsIn(words: string): number[] {
  const runs = words.match(new RegExp(`(${SIGN.source})(\\uFE0F?\\s*\\1)*`, 'gu')) ?? [];
  return [...numbersIn(words), ...runs.map((run) => run.match(SIGN)?.length ?? 0)];
}

function numbersOnlyIn(words: string, twinWords: string): number[] {
  const [own, twin] = [numbersIn(words), numbersIn(twinWords)];
  return own.length === twin.length ? own.filter((number, at) => number !== twin[at]) : [];
}

/** How many lives each kind of sign would stand for, given how many of it one life adds. */
function signCounts(own: Reading, twin: Reading): number[] {
  const [more, fewer] = [tally(own), tally(twin)];
  return [...more].flatMap(([kind, count]) => {
    const perLife = count - (fewer.get(kind) ?? 0);
    return perLife > 0 ? [count / perLife] : [];
  });
}

function tally({ frame, labels }: Reading): Map<string, number> {
  const counts = new Map<string, number>();
  for (const kind of [...frame.marks.flatMap(kindsOf), ...labels.flatMap(signsIn)]) {
    counts.set(kind, (counts.get(kind) ?? 0) + 1);
  }
  return counts;
}

/** Signs may differ in colour, pulse or bob, so a mark counts towards looser kinds and stricter. */
function kindsOf(mark: Mark): string[] {
  const { left, top, right, bottom } = boundsOf(mark);
  const size = `${Math.round(right - left)} by ${Math.round(bottom - top)}`;
  const colours = `${mark.fill} ${mark.stroke} ${mark.image}`;
  const places = ['', `x ${Math.round(left + right)}`, `y ${Math.round(top + bottom)}`];
  const things = mark.text ? signsIn(mark.text.words) : [mark.shape, `${mark.shape} ${size}`];
  return things.flatMap((thing) =>
    places.flatMap((place) => [`${thing} ${place}`, `${thing} ${place} ${colours}`]),
  );
}

/** Each sign, also with the part of the text that it is in, so that a title's heart counts apart. */
function signsIn(words: string): string[] {
  return words
    .split(/[\p{L}:]+/u)
    .flatMap((part, index) =>
      (part.match(SIGN) ?? []).flatMap((sign) => [sign, `${sign} in part ${index}`]),
    );
}
