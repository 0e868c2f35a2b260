import type { Frame } from '../canvas/frame.ts';
import { boundsOf, type Mark } from '../canvas/mark.ts';
import { Difference } from './difference.ts';
import type { GameDriver } from './game-driver.ts';
import { numbersIn } from './numbers.ts';
import { PictureError } from './picture-error.ts';

const READABLE_WITHIN_MS = 2000;
/** An odd length, so that nothing that blinks is caught at the same point each time. */
const LOOK_EVERY_MS = 430;
/** Letters that differ from their background by less than this share of black from white are lost. */
const LEAST_CONTRAST = 0.09;

/** What a player can read at one moment: the text on the canvas, and the controls' labels. */
export class Reading {
  readonly labels: readonly string[];
  private readonly texts: readonly Mark[];
  private seen?: readonly Mark[];

  constructor(
    game: GameDriver<unknown>,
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
  game: GameDriver<unknown>,
  isRight: (words: string) => boolean,
  wanted: () => string,
  message: string,
): Reading {
  for (const until = game.elapsedMs + READABLE_WITHIN_MS; ; game.wait(LOOK_EVERY_MS)) {
    const reading = new Reading(game);
    if (isRight(reading.written) && isRight(reading.words)) return reading;
    if (game.elapsedMs >= until) throw reading.error(message, wanted());
  }
}

/** The number may change while the test waits for it. */
export function expectReadableNumber(
  game: GameDriver<unknown>,
  number: () => number,
  message: string,
): void {
  expectReadable(
    game,
    (words) => numbersIn(words).includes(number()),
    () => `the number ${number()}`,
    message,
  );
}
