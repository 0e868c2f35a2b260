import { isDrawnByOtherRelease } from '../diagrams/diagram-files.ts';
import { labProject } from '../diagrams/lab-project.ts';
import { typeErrors } from '../project/type-errors.ts';
import { Grader } from '../grader/grading/grader.ts';
import { manualNote, maxOf, type Grade } from '../grader/grading/results.ts';
import { indented, printable } from '../grader/grading/terminal.ts';
import { findLab, isOwnLab, lineage } from '../project/lab.ts';
import { UserError } from '../project/user-error.ts';
import { labFiles } from '../grader/node/lab-files.ts';
import { readSubmission } from '../grader/node/read-submission.ts';
import { linesWithoutRule, regenerate, staleFiles } from './generated-files.ts';
import { leaksOf } from './leaks.ts';

/** `arcade verify` */
export async function verify(
  name: string,
  { write, seeds }: { write?: boolean; seeds: number },
): Promise<void> {
  const lab = findLab(name);
  if (write && !isOwnLab(lab)) {
    throw new UserError(
      `${lab.id} came with the tool. "arcade new <name> --from ${lab.id}" makes a copy to change.`,
    );
  }
  const grader = await Grader.for(lab);
  const { lines } = grader.rubric;
  const max = maxOf(lines.filter(({ isManual }) => !isManual));
  if (write) await regenerate(lab, lines);

  const reference = await readSubmission(lab, lab.folder);
  const losses: string[] = [];
  for (let seed = 1; seed <= seeds; seed++) {
    const grade = await grader.gradeSubmission(reference, { seed });
    // Where students draw their own design, the reference may do with the generated diagrams.
    const penalties = grade.penalties.filter(({ id }) => id !== 'uml' || !lab.designFirst);
    losses.push(...lossesIn({ ...grade, penalties }).map((loss) => `Seed ${seed}: ${loss}`));
  }
  report(`The reference scores ${max} on ${seeds} ${seeds === 1 ? 'seed' : 'seeds'}`, losses);
  const byHand = manualNote(lines);
  if (byHand) console.log(`      ${printable(byHand)}`);

  for (const base of lineage(lab).slice(1)) {
    const grade = await (await Grader.for(base)).grade(reference.files, { seed: 1, solves: lab });
    report(`The reference passes the rubric of ${base.id}`, lossesIn(grade));
  }

  const starter = await grader.grade(labFiles(lab, 'starter'), { seed: 1 });
  const unearned = starter.lines
    .filter(({ earned }) => earned > 0)
    .map(({ id }) => `It earns ${id}.`);
  report('The starter runs and earns nothing', starter.cause ? [starter.cause] : unearned);

  const errors = await Promise.all([typeErrors(lab), typeErrors(lab, 'starter')]);
  report('The reference and the starter have no type errors', errors.flat());

  const stale = await staleFiles(lab, lines);
  const advice = `Out of date: ${stale.join(', ')}. Run this command again with --write.`;
  report('The generated files are current', stale.length > 0 ? [advice] : []);
  if (isDrawnByOtherRelease(labProject(lab))) {
    console.log(
      "      Another release drew the diagrams, so they weren't checked. --write redraws them.",
    );
  }
  report('The handout holds none of the reference', leaksOf(lineage(lab)));

  const unmarked = linesWithoutRule(lab, lines).map(printable);
  if (unmarked.length === 0) return;
  console.log(`todo  Students are shown no rule for: ${unmarked.join(', ')}`);
  console.log(
    `      In ASSIGNMENT.md, end the paragraph that has a line's rule with its marker, like <!-- lines: ${unmarked[0]} -->`,
  );
}

function lossesIn({ cause, lines, penalties }: Grade): string[] {
  if (cause !== undefined) return [cause];
  return [
    ...lines.flatMap(({ id, failures }) =>
      failures.map(({ test, message }) => `${id}, "${test}": ${message}`),
    ),
    ...penalties.map(({ reason }) => reason),
  ];
}

function report(claim: string, problems: readonly string[]): void {
  console.log(`${problems.length === 0 ? 'ok  ' : 'FAIL'}  ${claim}`);
  for (const problem of problems) console.log(indented(indented(indented(printable(problem)))));
  if (problems.length > 0) process.exitCode = 1;
}
