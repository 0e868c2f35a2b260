import type { Lab } from '../../project/lab.ts';
import { isWholePage } from '../pages/game-frame.ts';
import { offlinePage } from './offline-page.ts';
import { wholePageFrame } from './whole-page-frame.ts';

/** The page inside a frame: p5 and the framework, with no game yet. One copy serves any number. */
export function frameDocument(lab: Lab): Promise<string> {
  if (isWholePage(lab)) return wholePageFrame(lab);
  return offlinePage({
    title: 'Game',
    script: 'classroom/grader/pages/game-frame-script.ts',
    data: null,
  });
}
