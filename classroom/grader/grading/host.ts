import type * as esbuild from 'esbuild';
import type { Model } from '../../../uml/model.ts';
import type { Lab } from '../../project/lab-value.ts';
import type { Subject } from '../rubric/trial.ts';
import type { Entry } from '../submissions/entry.ts';
import type { Files } from '../submissions/files.ts';

/** All that the grader needs of the place where it runs. It imports one as '#host'. */
export interface Host {
  /** The bundler. It is given every file in memory. */
  readonly esbuild: Pick<typeof esbuild, 'build' | 'transform'>;
  readonly tool: Tool;
  readonly canvas: CanvasHost;
  /**
   * Runs the work, and says whether it ended in time. What the work throws comes through. A host
   * that can only end a whole thread grades again in a new one, and there says no to this call.
   */
  endsWithin(seconds: number, work: () => void): boolean;
  /** Hears of the solution's steps, for a host that times it from another thread. */
  onSteps?(steps: number): void;
  /** The types in the files that a submission's src/index.ts leads to, and those files' texts. */
  readTypes(
    lab: Lab,
    files: Files,
  ): Promise<{ model: Model; sources: ReadonlyMap<string, string> }>;
  /** Throws `Unreadable` if it is no zip. */
  openZip(bytes: Uint8Array, name: string): Promise<readonly Entry[]>;
  /** A short hash that ignores how lines end. Class folders store it, so it never changes. */
  fingerprint(data: string | Uint8Array): string;
  /** A value as a failure shows it. */
  inspect(value: unknown): string;
  /** What a rubric's file tests when plain mocha runs it, and not the grader. */
  localSubject?(rubricFile: string): Promise<Subject>;
}

/** What is the same for every submission, and so may be built beforehand. */
export interface Tool {
  /** The framework and the bridge, as one script. */
  guestScript(): Promise<string>;
  /** p5's own file, as the text of a function that takes a stand-in page and gives p5. */
  p5Script(): string;
  /** A lab's suites as one CommonJS module, which requires '#private' before the private ones. */
  rubricScript(lab: Lab): Promise<string>;
  /** The framework's source, by paths such as 'framework/index.ts'. */
  frameworkFiles(): Files;
}

export interface CanvasHost {
  createContext(width: number, height: number): CanvasRenderingContext2D;
  /** Whether reading a canvas gives other pixels than were painted, as some browsers do for privacy. */
  falsifiesPixels?(): boolean;
  /** Gives a PNG's `data:` address. */
  encode(context: CanvasRenderingContext2D): string;
  /** Is told of a game's images before any test, for a host that can't decode them at once. */
  prepare?(addresses: readonly string[]): Promise<void>;
  /** Takes an address that was prepared or encoded here. A damaged image gives nothing. */
  decode(address: string): (CanvasImageSource & { width: number; height: number }) | undefined;
  /** Frees a decoded image now. A collector sees only a small object, and is in no hurry. */
  release(image: CanvasImageSource): void;
}
