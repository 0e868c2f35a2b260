import type { Lab } from '../../project/lab.ts';
import { isWholePage } from '../pages/game-frame.ts';
import { offlinePage } from './offline-page.ts';
import { wholePageOf } from './whole-page-frame.ts';

const PAGES = 'classroom/grader/pages';

/** The page inside a frame: p5 and the framework, with no game yet. One copy serves any number. */
export async function frameDocument(lab: Lab): Promise<string> {
  const page = isWholePage(lab)
    ? { title: lab.title, script: `${PAGES}/whole-page-script.ts`, data: await wholePageOf(lab) }
    : { title: 'Game', script: `${PAGES}/game-frame-script.ts`, data: null };
  return offlinePage(page);
}
