import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { lineage, type Lab } from '../project/lab.ts';
import { isClutter } from './entry.ts';
import type { Files } from './files.ts';

/**
 * The project's own work on a lab and on those that it builds on: the reference solution in an
 * instructor's project, and the student's in a handout. With 'starter', the starters stand in.
 */
export function labFiles(lab: Lab, code: 'src' | 'starter' = 'src'): Files {
  return new Map(
    lineage(lab).flatMap(({ id, folder }) => [...filesUnder(join(folder, code), `${id}/src`)]),
  );
}

/** Links are left out, since they may lead anywhere. */
export function* filesUnder(folder: string, prefix: string): Generator<[string, Uint8Array]> {
  if (!existsSync(folder)) return;
  for (const entry of readdirSync(folder, { withFileTypes: true })) {
    if (isClutter(entry.name)) continue;
    const [path, name] = [join(folder, entry.name), `${prefix}/${entry.name}`];
    if (entry.isDirectory()) yield* filesUnder(path, name);
    if (entry.isFile()) yield [name, readFileSync(path)];
  }
}
