import { isDrawnByOtherRelease } from '../diagrams/diagram-files.ts';
import { labProject } from '../diagrams/lab-project.ts';
import { typeErrors } from '../project/type-errors.ts';
import { Grader } from '../grader/grading/grader.ts';
import { manualNote, maxOf } from '../grader/grading/results.ts';
import { printable } from '../grader/grading/terminal.ts';
import { findLabs, isOwnLab, lineage, type Lab } from '../project/lab.ts';
import { UserError } from '../project/user-error.ts';
import { labFiles } from '../grader/node/lab-files.ts';
import { readSubmission } from '../grader/node/read-submission.ts';
import { linesWithoutRule, regenerate, staleFiles } from './generated-files.ts';
import { typeErrorsAroundGame } from './lab-type-errors.ts';
import { leaksOf } from './leaks.ts';
import { report } from './report.ts';
import { lossesIn } from './sound-reference.ts';
import { outdatedWords } from './stated-facts.ts';

interface VerifyOptions {
  readonly write?: boolean;
  readonly seeds: number;
}

/** `arcade verify` */
export async function verify(name: string, options: VerifyOptions): Promise<void> {
  const labs = findLabs(name);
  for (const lab of labs) {
    if (labs.length > 1) console.log(`${lab === labs[0] ? '' : '\n'}${lab.id}`);
    await verifyLab(lab, options);
  }
}

async function verifyLab(lab: Lab, { write, seeds }: VerifyOptions): Promise<void> {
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
  const kept = lines.filter((line) => lab.lesson && line.alreadyPasses).map(({ id }) => id);
  const surprises = starter.lines.flatMap(({ id, earned, failures: [failure] }) => {
    if (!kept.includes(id)) return earned > 0 ? `It earns ${id}.` : [];
    return failure ? `It fails ${id}, "${failure.test}": ${failure.message}` : [];
  });
  report(
    `The starter runs and earns ${kept.length > 0 ? `only ${printable(kept.join(', '))}` : 'nothing'}`,
    starter.cause ? [starter.cause] : surprises,
  );

  const checks = [typeErrors(lab), typeErrors(lab, 'starter'), typeErrorsAroundGame(lab)];
  const errors = new Set((await Promise.all(checks)).flat());
  report('The reference, the starter, the rubric and the page have no type errors', [...errors]);
  report(
    'The assignment names no line or number that has since changed',
    outdatedWords(lab, lines),
  );

  const stale = await staleFiles(lab, lines);
  const advice = `Out of date: ${stale.join(', ')}. Run this command again with --write.`;
  report('The generated files are current', stale.length > 0 ? [advice] : []);
  if (isDrawnByOtherRelease(labProject(lab))) {
    console.log(
      "      Another release drew the diagrams, so they weren't checked. --write redraws them.",
    );
  }
  const secret = lab.lesson ? "no lab's solution but this lesson's" : 'none of the reference';
  report(`The handout holds ${secret}`, leaksOf(lineage(lab)));

  const unmarked = linesWithoutRule(lab, lines).map(printable);
  if (unmarked.length === 0) return;
  console.log(`todo  Students are shown no rule for: ${unmarked.join(', ')}`);
  console.log(
    `      In ASSIGNMENT.md, end the paragraph that has a line's rule with its marker, like <!-- lines: ${unmarked[0]} -->`,
  );
}
