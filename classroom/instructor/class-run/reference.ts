// A rubric that the reference solution fails is wrong, or else the reference is.
import type { Hold } from '../../grader/hold.ts';
import { labFiles } from '../../grader/node/lab-files.ts';
import type { Lab } from '../../project/lab.ts';
import { messageOf } from '../../project/user-error.ts';
import type { Assessor } from './assessor.ts';
import { RECORDS } from './class-record.ts';
import { fingerprintOfFiles } from './fingerprints.ts';
import type { OutFolder } from './out-folder.ts';

/** What holds every grade on a lab. `grader` is all that the verdict depends on, besides the reference. */
export async function holdsOnRubric(
  lab: Lab,
  { seed, assessor, out }: { seed: number; assessor: Assessor; out?: OutFolder },
  grader: unknown,
): Promise<readonly Hold[]> {
  const files = labFiles(lab);
  if (![...files.keys()].some((path) => path.startsWith(`${lab.id}/src/`))) return [];
  const file = `${RECORDS}/reference-passes-${lab.id}`;
  const fingerprint = fingerprintOfFiles(files, grader);
  if (out?.text(file) === fingerprint) return [];

  const { cause, lines } = await assessor
    .assess({ lab, files, seed, isShown: false })
    .catch((error) => ({ cause: messageOf(error), lines: [] }));
  const failed = lines.filter(({ failures }) => failures.length > 0).map(({ id }) => id);
  const hold = {
    kind: 'reference',
    remedy: `Mend the rubric or the reference ("arcade grade ${lab.id} labs/${lab.id} --seed ${seed}" says why), and grade again`,
  };
  if (cause !== undefined) {
    return [{ ...hold, reason: "The rubric can't be run on the instructor's own solution." }];
  }
  if (failed.length > 0) {
    const reason = `The instructor's own solution fails: ${failed.join(', ')}.`;
    return [{ ...hold, reason, lines: failed }];
  }
  out?.write(new Map([[file, fingerprint]]));
  return [];
}
