import type { Size } from '#framework';
import type { FrameImages } from '../canvas/frame.ts';
import type { Mark } from '../canvas/mark.ts';

/** What a game showed at one point of a test. */
export interface Moment {
  /** Which of the test's games, from 0. */
  readonly game: number;
  /** How long that game had been running. */
  readonly ms: number;
  /** What the test had just done, like '←' or 'button start'. */
  readonly input?: string;
  /** How many inputs that game had been sent. With `ms`, it tells which of the moves were made. */
  readonly inputs?: number;
  readonly size: Size;
  /** Places in the replay's list of marks. */
  readonly marks: readonly number[];
  /** The labels of the controls beside the canvas. */
  readonly controls: readonly string[];
}

/** A failed test as plain data. Showing it runs none of the student's code. */
export interface Replay {
  /** Each mark once, since most of a frame is the same as the one before. */
  readonly marks: readonly Mark[];
  /** The images that the marks show. */
  readonly images?: FrameImages;
  /** In order. The test failed at the last one. A test that plays no game has none. */
  readonly moments: readonly Moment[];
}
