import { statSync } from 'node:fs';
import { join } from 'node:path';
import { filesUnder } from '../../project/files.ts';
import { lineage, type Lab } from '../../project/lab.ts';
import { assetFolders, isAsset } from '../submissions/asset-files.ts';
import type { Files } from '../submissions/files.ts';

/**
 * The project's own work on a lab and on those that it builds on: the reference solution in an
 * instructor's project, and the student's in a handout. With 'starter', the starters stand in.
 */
export function labFiles(lab: Lab, code: 'src' | 'starter' = 'src'): Files {
  return new Map(
    lineage(lab).flatMap((each) => [
      ...filesUnder(join(each.folder, code), `${each.id}/src`),
      ...(code === 'src' ? assetsOnDisk(each) : []),
    ]),
  );
}

/** The assets on the disk. Each path begins with the lab's id. */
export function assetsOnDisk(lab: Lab): [string, Uint8Array][] {
  return assetFolders(lab)
    .filter((name) => statSync(join(lab.folder, name), { throwIfNoEntry: false })?.isDirectory())
    .flatMap((name) => [...filesUnder(join(lab.folder, name), name)])
    .filter(([path]) => isAsset(lab, path))
    .map(([path, bytes]) => [`${lab.id}/${path}`, bytes]);
}
