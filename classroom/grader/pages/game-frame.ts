import type { Asset } from '../../../framework/machinery/p5/assets.ts';
import { hasGame, hasPage, type Lab } from '../../project/lab-value.ts';
import { Bundle } from '../sandbox/bundle.ts';
import { SolutionError } from '../sandbox/solution-error.ts';
import type { Files } from '../submissions/files.ts';
import { withLoopGuard } from './loop-guard.ts';
import { forPage } from './page-code.ts';

/** A student's game as plain data, which `gameFrame()` plays. */
export interface Playable {
  readonly title: string;
  /** The script that the grader runs, kept from the browser's globals. */
  readonly code: string;
  readonly assets: readonly Asset[];
}

/** What the frame of a lab with a page of its own holds. */
export interface WholePage {
  readonly body: string;
  readonly css: string;
  readonly script: string;
  /** Each worker's script, by the name that the page's code has for it. */
  readonly workers: Readonly<Record<string, string>>;
}

/** The game in a submission, or a sentence that says why it can't be played in a frame. */
export async function playableOf(
  lab: Lab,
  files: Files,
  built?: Bundle,
): Promise<Playable | string> {
  if (!hasGame(lab) && !isWholePage(lab)) return 'This lab has no game.';
  try {
    const { code, assets } = built ?? (await Bundle.of(lab, files));
    return { title: lab.title, code: withLoopGuard((await forPage(code)).code), assets };
  } catch (error) {
    if (error instanceof SolutionError) return `The game doesn't build. ${error.message}`;
    throw error;
  }
}

/** Its given code makes a page of its own around the student's functions. */
export function isWholePage(lab: Lab): boolean {
  return !hasGame(lab) && hasPage(lab);
}
