// It works on files in memory alone, so it runs wherever the grader does.
import { strToU8, zipSync } from 'fflate';
import type { Grader } from '../grader/grading/grader.ts';
import { receiptFor } from '../grader/grading/packed-score.ts';
import type { Grade } from '../grader/grading/results.ts';
import { entriesOf } from '../grader/submissions/entry.ts';
import type { Files } from '../grader/submissions/files.ts';
import { findSubmission } from '../grader/submissions/find-submission.ts';
import { LabNames } from '../grader/submissions/lab-names.ts';
import { RECEIPT } from '../grader/submissions/receipt.ts';
import { lineage } from '../project/lab-value.ts';
import { DEFAULT_SEED } from '../project/seed.ts';

/** Zips the files, grades that zip as an instructor would, and records the score in it. */
export async function makeZip(
  grader: Grader,
  files: Files,
): Promise<{ bytes: Uint8Array; grade: Grade }> {
  const { lab } = grader;
  const contents = Object.fromEntries(files);
  const draft = entriesOf([[`${lab.submission}.zip`, zipSync(contents, { level: 0 })]]);
  const submission = await findSubmission(lab, draft, new LabNames(lineage(lab)));
  const grade = await grader.gradeSubmission(submission, { seed: DEFAULT_SEED });
  const receipt = receiptFor(lab, grade);
  if (receipt) contents[RECEIPT] = strToU8(`${JSON.stringify(receipt, undefined, 2)}\n`);
  return { bytes: zipSync(contents), grade };
}
