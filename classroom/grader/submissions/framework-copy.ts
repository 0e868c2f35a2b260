// A student may edit their copy of the framework. The grader uses its own, which then differs.
import { host } from '#host';
import * as z from 'zod/mini';
import type { Candidate } from './candidates.ts';
import { jsonIn, type Entry } from './entry.ts';

/** Of a handout's .handout.json, the fingerprint of each file that it gave. */
const HandoutRecord = z.object({ files: z.record(z.string(), z.string()) });

/**
 * The files of a framework beside or above the work that are neither ours, nor as their handout
 * gave them. A zip from `pack` holds only those that were edited.
 */
export async function editedFramework(
  { folder, code }: Candidate,
  entries: readonly Entry[],
): Promise<string[]> {
  const ours = host.tool.frameworkFiles();
  const tops = ['', ...[...folder.matchAll(/\//g)].map(({ index }) => folder.slice(0, index + 1))];
  const edited: string[] = [];
  for (const top of tops.filter((each) => each !== code)) {
    const copy = entries.filter(({ path }) => path.startsWith(`${top}framework/`));
    if (copy.length === 0) continue;
    const given = await jsonIn(entries, `${top}.handout.json`, HandoutRecord);
    for (const entry of copy.filter(({ path }) => path.endsWith('.ts'))) {
      const path = entry.path.slice(top.length);
      const known = [given?.files[path], host.fingerprint(ours.get(path) ?? '')];
      if (!known.includes(host.fingerprint(await entry.read()))) edited.push(path);
    }
  }
  return edited;
}
