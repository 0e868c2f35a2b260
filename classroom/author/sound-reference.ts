import { existsSync } from 'node:fs';
import { Grader } from '../grader/grading/grader.ts';
import type { Grade } from '../grader/grading/results.ts';
import { printable } from '../grader/grading/terminal.ts';
import { labFiles } from '../grader/node/lab-files.ts';
import { isOwnLab, lineage, type Lab } from '../project/lab.ts';
import { cachePath } from '../project/paths.ts';
import { toolSettings } from '../project/settings.ts';
import { UserError } from '../project/user-error.ts';
import { fingerprintOf, writeFile } from '../project/write-files.ts';

/**
 * Refuses a lab of the user's whose reference loses a line. A grade can take half a minute, so a
 * pass is remembered until the lab or the tool's release changes.
 */
export async function expectSoundReferences(labs: readonly Lab[]): Promise<void> {
  for (const lab of labs.filter(isOwnLab)) {
    const grader = await Grader.for(lab);
    const files = labFiles(lab);
    const prints = [...files, ...lineage(lab).flatMap((each) => [...each.files])].map(
      ([path, bytes]) => [path, fingerprintOf(bytes)],
    );
    const facts = [toolSettings('package.json').version, grader.rubric.code, prints];
    const pass = cachePath('passes', fingerprintOf(Buffer.from(JSON.stringify(facts))));
    if (existsSync(pass)) continue;

    const only = grader.rubric.lines.map(({ id }) => id);
    const [loss] = lossesIn(await grader.grade(files, { seed: 1, only }));
    if (loss) {
      throw new UserError(
        `The reference of ${lab.id} fails its own rubric. ${printable(loss)}\nMend that first: "arcade verify ${lab.id}" lists all that fails.`,
      );
    }
    writeFile(pass, '');
  }
}

export function lossesIn({ cause, lines, penalties }: Grade): string[] {
  if (cause !== undefined) return [cause];
  return [
    ...lines.flatMap(({ id, failures }) =>
      failures.map(({ test, message }) => `${id}, "${test}": ${message}`),
    ),
    ...penalties.map(({ reason }) => reason),
  ];
}
