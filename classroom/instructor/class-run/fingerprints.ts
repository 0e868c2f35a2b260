import { createHash } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import type { Rubric } from '../../grader/grading/rubric.ts';
import type { Files } from '../../grader/submissions/files.ts';
import { filesUnder } from '../../project/files.ts';
import { lineage, type Lab } from '../../project/lab.ts';
import { toolPath } from '../../project/paths.ts';
import { toolSettings } from '../../project/settings.ts';
import { givenCode } from '../../project/lab-value.ts';

export function fingerprintOfFiles(files: Files, ...facts: unknown[]): string {
  const hash = createHash('sha256').update(JSON.stringify(facts));
  for (const [path, bytes] of [...files].toSorted(([a], [b]) => (a < b ? -1 : 1))) {
    hash.update(JSON.stringify([path, bytes.length])).update(bytes);
  }
  return hash.digest('hex');
}

/** Changes with whatever the lab has that could change a grade. It is stored, so a new release must not change it. */
export function fingerprintOfRubric(lab: Lab, rubric: Rubric, seed: number): string {
  const files = new Map(lineage(lab).flatMap((each) => [...givenCode(each)]));
  return fingerprintOfFiles(files, createHash('sha256').update(rubric.code).digest('hex'), seed);
}

/** Changes with any of the tool's code, with the packages that are installed, and with Node. */
export function fingerprintOfTool(): string {
  const files = new Map([
    ...['bin', 'framework', 'uml', 'classroom'].flatMap((part) => [
      ...filesUnder(toolPath(part), part),
    ]),
    ...['package.json', 'build/lockfile.json'].map(
      (name) => [name, readFileSync(toolPath(name))] as const,
    ),
  ]);
  const { packages } = toolSettings<{ packages: object }>('build/lockfile.json');
  const roots = createRequire(toolPath('package.json')).resolve.paths('any') ?? [];
  const versions = Object.keys(packages).map((path) => {
    const name = path.replace('node_modules/', '');
    const found = roots.map((root) => join(root, name, 'package.json')).find(existsSync);
    return found && JSON.parse(readFileSync(found, 'utf8')).version;
  });
  return fingerprintOfFiles(files, versions, process.version);
}
