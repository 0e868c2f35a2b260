import { dirname, join } from 'node:path';
import { DEFAULT_SEED } from '../../project/seed.ts';
import { lineage, readLab } from '../../project/lab.ts';
import { Bundle } from '../sandbox/bundle.ts';
import { inProcess } from './in-process.ts';
import { labFiles } from './lab-files.ts';
import type { Subject } from '../rubric/trial.ts';

const subjects = new Map<string, Promise<Subject>>();

/** Under plain mocha, a rubric tests the `src/` beside it. ARCADE_SEED chooses another seed. */
export function localSubject(rubricFile: string): Promise<Subject> {
  const folder = dirname(dirname(rubricFile).replace(/[/\\]private$/, ''));
  const subject = subjects.get(folder) ?? load(folder);
  subjects.set(folder, subject);
  return subject;
}

async function load(folder: string): Promise<Subject> {
  const lab = readLab(folder);
  const connect = await inProcess(await Bundle.of(lab, labFiles(lab)), (path) => {
    const [id, ...rest] = path.split('/');
    return join(lineage(lab).find((base) => base.id === id)?.folder ?? folder, ...rest);
  });
  return { seed: Number(process.env.ARCADE_SEED ?? DEFAULT_SEED), connect };
}
