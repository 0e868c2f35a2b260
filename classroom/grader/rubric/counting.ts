import { boundsOf, type Mark } from '../canvas/mark.ts';
import { Difference } from './difference.ts';
import { marksOnlyIn } from './frames.ts';
import type { GameDriver } from './game-driver.ts';
import { numbersIn } from './numbers.ts';
import { PictureError } from './picture-error.ts';
import { Reading } from './reading.ts';
import { judgeFrames, settle } from './settle.ts';

/** A heart, a star or any other character that is neither a letter, a digit nor ASCII. */
const SIGN = /[^\p{L}\p{N}\p{M}\p{Cf}\s!-~]/gu;
const LEAST_AREA_PX = 4;

/**
 * Fails unless the first twin shows its count of `things`, of which the second has one fewer: as a
 * number, or by a sign for each. A look that can't be counted, such as a bar, must differ from
 * `earlier`, which is what this gave for another count.
 */
export function expectCountShown(
  games: readonly [GameDriver<unknown>, GameDriver<unknown>],
  count: number,
  things: string,
  earlier?: string,
): string {
  settle(games);
  return judgeFrames(games, (frames) => {
    const [own, twin] = [new Reading(games[0], frames[0]), new Reading(games[1], frames[1])];
    const difference = new Difference(...frames);
    const error = (actual: string): PictureError => {
      const places = difference.patches().map(({ box }) => box);
      const caption =
        places.length > 0
          ? 'The outline shows what differs from a game with one fewer'
          : `This frame should show ${count} ${things} somewhere`;
      const message = `The picture or a label should show the ${things}`;
      return new PictureError(message, `${count} ${things}`, actual, {
        frame: own.frame,
        places,
        caption,
      });
    };

    const labels = own.labels.filter((label) => !twin.labels.includes(label));
    if (labels.length === 0 && difference.within().area < LEAST_AREA_PX) {
      throw error(`nothing that tells ${count} ${things} from ${count - 1}`);
    }
    const look = JSON.stringify([labels, marksOnlyIn(...frames)]);
    const numbers = numbersOnlyIn(own.words, twin.words);
    const counts = signCounts(own, twin);
    if (numbers.includes(count) || counts.includes(count)) return look;
    if (numbers.length > 0) throw error(`the number ${numbers.join(' or ')}`);
    const miscount = counts.find((signs) => signs > 1 && Math.abs(signs - count) === 1);
    if (miscount) throw error(`${miscount} signs`);
    if (look === earlier) throw error('just what showed before the number changed');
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

/** The count that each kind of sign would stand for, given how many of it one more adds. */
function signCounts(own: Reading, twin: Reading): number[] {
  const [more, fewer] = [tally(own), tally(twin)];
  return [...more].flatMap(([kind, count]) => {
    const perThing = count - (fewer.get(kind) ?? 0);
    return perThing > 0 ? [count / perThing] : [];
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
