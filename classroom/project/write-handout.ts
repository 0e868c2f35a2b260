import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { HANDED_OUT, handedOut, handedOutFile } from './handed-out.ts';
import { readRecord } from './handout-record.ts';
import { HANDOUT_RECORD } from './paths.ts';
import { fingerprintOf, updateFolder } from './write-files.ts';

const GRADED_WITH = /^(framework|uml|classroom|labs)\//;

type Files = readonly (readonly [path: string, bytes: Uint8Array])[];

export interface Handout {
  /** The ids of its labs. */
  readonly labs: readonly string[];
  readonly given: Files;
  /** What the student's own files begin as. */
  readonly starting: Files;
}

/** Writes a handout, or brings one up to date and leaves the student's files. */
export function writeHandout(folder: string, { labs, given: own, starting }: Handout): void {
  const record = readRecord(folder);
  const earlier = record?.files ?? {};
  const ids = [...new Set([...(record?.labs ?? []), ...labs])];
  // A lab that came from elsewhere can't be updated from here, so its files stay as they are.
  const foreign = ids.filter((id) => !labs.includes(id));
  const isForeign = ([path]: readonly [string, unknown]): boolean =>
    foreign.some((id) => path.startsWith(`labs/${id}/`));
  const kept = Object.entries(earlier).filter(isForeign);
  const originals = [
    ...(foreign.length > 0 ? [...handedOut(folder)].filter(isForeign) : []),
    ...own.filter(([path]) => GRADED_WITH.test(path)),
  ];
  const given: Files = [...own, [HANDED_OUT, handedOutFile(new Map(originals))]];
  const files = { ...Object.fromEntries(kept), ...printsOf(given) };
  const has = (path: string): boolean => existsSync(join(folder, path));
  const starts = starting.filter(([path]) => !has(`labs/${path.split('/')[1]}/src`));
  const starters = { ...printsOf(starting), ...record?.starters, ...printsOf(starts) };

  const wanted = new Map([
    // Where there is nothing new to bring, even an edited file can stay.
    ...given.filter(([path]) => files[path] !== earlier[path] || !has(path)),
    ...starts.filter(([path]) => !has(path)),
    [
      HANDOUT_RECORD,
      Buffer.from(`${JSON.stringify({ version: 1, labs: ids, files, starters }, undefined, 1)}\n`),
    ],
  ]);
  updateFolder(folder, wanted, {
    earlier: Object.keys(earlier).filter((path) => !(path in files)),
    isOurs: (path, bytes) => path === HANDOUT_RECORD || earlier[path] === fingerprintOf(bytes),
  });
}

function printsOf(files: Files): Record<string, string> {
  return Object.fromEntries(files.map(([path, bytes]) => [path, fingerprintOf(bytes)]));
}
