// What a player can read: the text on the canvas, and the labels of the controls.
import { boundsOf, Difference, numbersIn, PictureError, type Frame, type Mark } from '#rubric';
import type { PlayerNumber } from '../contract.ts';
import type { ExtraDriver } from './driver.ts';

const READABLE_WITHIN_MS = 2000;
/** An odd length, so that nothing that blinks is caught at the same point each time. */
const GLANCE_MS = 430;
/** Letters that differ from their background by less than this share of black from white are lost. */
const LEAST_CONTRAST = 0.09;

/** The words of one moment. */
export class Reading {
  readonly labels: readonly string[];
  private readonly texts: readonly Mark[];
  private seen?: readonly Mark[];

  constructor(
    game: ExtraDriver,
    readonly frame: Frame = game.frame(),
  ) {
    this.labels = game.controls().map(({ label }) => label);
    this.texts = frame.marks.filter(({ text }) => text);
  }

  /** With those that can't be seen. It is cheaper than `words`, since it paints nothing. */
  get written(): string {
    return this.wordsWith(this.texts);
  }

  get words(): string {
    return this.wordsWith(this.visible);
  }

  /** The pieces of text on the canvas that stand out from their background. */
  get visible(): readonly Mark[] {
    if (this.seen) return this.seen;
    const { frame } = this;
    const ink = new Difference(frame, { ...frame, marks: frame.marks.filter(({ text }) => !text) });
    return (this.seen = this.texts.filter((mark) => {
      const { area, weight } = ink.within(boundsOf(mark));
      return Math.sqrt(weight / area) >= LEAST_CONTRAST;
    }));
  }

  /** A failure that outlines the text which can't be seen, or else all of it. */
  error(message: string, expected: string): PictureError {
    const unseen = this.texts.filter((mark) => !this.visible.includes(mark));
    return new PictureError(message, expected, this.words.trim() || 'no words', {
      frame: this.frame,
      places: (unseen.length > 0 ? unseen : this.texts).map(boundsOf),
      caption:
        unseen.length > 0
          ? 'The outlined text is covered, or too like its background to be read'
          : `The outlines show this frame's text, which should have ${expected}`,
    });
  }

  private wordsWith(texts: readonly Mark[]): string {
    const inImages = Object.values(this.frame.images ?? {}).flatMap(({ marks = [] }) => marks);
    const drawn = [...texts, ...inImages].flatMap(({ text }) => text?.words ?? []);
    return [...drawn, ...this.labels].join('\n');
  }
}

/** Waits up to 2 s for words that pass a test. `wanted` says what those are, at that time. */
export function expectReadable(
  game: ExtraDriver,
  isRight: (words: string) => boolean,
  wanted: () => string,
  message: string,
): Reading {
  for (const until = game.elapsedMs + READABLE_WITHIN_MS; ; game.wait(GLANCE_MS)) {
    const reading = new Reading(game);
    if (isRight(reading.written) && isRight(reading.words)) return reading;
    if (game.elapsedMs >= until) throw reading.error(message, wanted());
  }
}

/** The number may change while the test waits for it. */
export function expectNumber(game: ExtraDriver, number: () => number, message: string): void {
  expectReadable(
    game,
    (words) => numbersIn(words).includes(number()),
    () => `the number ${number()}`,
    message,
  );
}

/** A pattern for "Player 2", "player two" or "P2". */
export function nameOf(player: PlayerNumber): string {
  return `\\b(player[\\s:#-]*(${player}|${player === 1 ? 'one' : 'two'})|p ?${player})\\b`;
}

export function otherThan(player: PlayerNumber): PlayerNumber {
  return player === 1 ? 2 : 1;
}

/** Whether the words say something of the other player, and don't say it of this one. */
export function isSaidOfOther(
  words: string,
  player: PlayerNumber,
  saying: (name: string) => string,
): boolean {
  const isSaidOf = (number: PlayerNumber): boolean =>
    new RegExp(saying(nameOf(number)), 'i').test(words);
  return isSaidOf(otherThan(player)) && !isSaidOf(player);
}
