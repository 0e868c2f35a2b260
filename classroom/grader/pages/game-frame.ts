import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Asset } from '../../../framework/machinery/p5/assets.ts';
import { hasGame, type Lab } from '../../project/lab.ts';
import { Bundle } from '../sandbox/bundle.ts';
import { SolutionError } from '../sandbox/solution-error.ts';
import type { Files } from '../submissions/files.ts';
import { withLoopGuard } from './loop-guard.ts';
import { offlinePage } from './offline-page.ts';
import { wholePageFrame } from './whole-page-frame.ts';
import { forPage } from './page-code.ts';

/** A student's game as plain data, which `gameFrame()` plays. */
export interface Playable {
  readonly title: string;
  /** The script that the grader runs, kept from the browser's globals. */
  readonly code: string;
  readonly assets: readonly Asset[];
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

/** The page inside a frame: p5 and the framework, with no game yet. One copy serves any number. */
export function frameDocument(lab: Lab): Promise<string> {
  if (isWholePage(lab)) return wholePageFrame(lab);
  return offlinePage({
    title: 'Game',
    script: 'classroom/grader/pages/game-frame-script.ts',
    data: null,
  });
}

/** Its given code makes a page of its own around the student's functions. */
export function isWholePage({ exports, folder }: Lab): boolean {
  const hasPage = ['index.html', 'main.ts', 'src'].every((name) => existsSync(join(folder, name)));
  return hasPage && !exports.includes('createGame');
}
