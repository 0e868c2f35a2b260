import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { offlinePage } from '../../grader/node/offline-page.ts';
import { wholePageOf } from '../../grader/node/whole-page-frame.ts';
import { hasPage, type Lab } from '../../project/lab-value.ts';
import { toolPath } from '../../project/paths.ts';
import type { ProjectFiles } from '../../project/tool-files.ts';
import { FILES } from '../frame/messages.ts';

const INSIDE = 'classroom/web/frame/inside';

/** Each lab's own page with a gap for the student's code, and what else `LabFrame` fetches. */
export async function frameFiles(labs: readonly Lab[]): Promise<ProjectFiles> {
  const files: ProjectFiles = new Map([
    [FILES.p5, readFileSync(createRequire(import.meta.url).resolve('p5'))],
    [FILES.viewer, readFileSync(toolPath('classroom/web/frame', FILES.viewer))],
  ]);
  for (const lab of labs.filter(hasPage)) {
    const data = await wholePageOf(lab, { p5: `${INSIDE}/shared-p5.cjs` });
    const page = await offlinePage({ title: lab.title, script: `${INSIDE}/start.ts`, data });
    files.set(FILES.gamePage(lab.id), Buffer.from(page));
  }
  return files;
}
