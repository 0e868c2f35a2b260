import type { LabRun } from '../class-run/lab-run.ts';
import { OVERRIDES, RESULTS, type OutFolder } from '../class-run/out-folder.ts';
import { looksOf, totalOf, type Outcome } from '../class-run/outcome.ts';
import { passed } from '../../grader/grading/results.ts';
import { frameDocument } from '../../grader/pages/game-frame.ts';
import { offlinePage } from '../../grader/pages/offline-page.ts';
import { gradesCsv } from './grades-csv.ts';
import { junitXml } from './junit.ts';
import { FRAME, type ClassData, type Row } from './report-data.ts';
import type { Results } from './results-json.ts';

export const GRADEBOOK = 'filled-gradebook.csv';

export interface GradedClass {
  readonly labs: readonly LabRun[];
  readonly outcomes: readonly Outcome[];
  readonly results: Results;
  readonly notes: readonly string[];
  /** The text of the filled gradebook, if one was asked for. */
  readonly gradebook?: string;
}

/** The files about the whole class. */
export async function writeClassFiles(
  out: OutFolder,
  { labs, outcomes, results, notes, gradebook }: GradedClass,
): Promise<void> {
  // An earlier run's gradebook would pass for these grades.
  if (gradebook === undefined) out.remove(GRADEBOOK);
  else out.write(GRADEBOOK, gradebook);
  out.write('grades.csv', gradesCsv(labs, outcomes));
  out.write('junit.xml', junitXml(results.lab, outcomes));
  out.write(
    `review/${FRAME.file}`,
    `window.${FRAME.global} = ${JSON.stringify(await frameDocument())};\n`,
  );

  const data: ClassData = {
    labs: labs.map(({ lab, max, lines }) => ({
      id: lab.id,
      title: lab.title,
      max,
      lines: lines.map(({ id, title, points }) => ({ id, title, points })),
    })),
    rows: outcomes.map(rowOf),
    notes,
    files: [
      ...(gradebook === undefined ? [] : [GRADEBOOK]),
      'grades.csv',
      OVERRIDES,
      RESULTS,
      'junit.xml',
    ],
  };
  const title = `${labs.at(-1)?.lab.title}: the class`;
  out.write(
    'index.html',
    await offlinePage({ title, script: 'classroom/instructor/reports/pages/class.ts', data }),
  );
  // Last, so that a run which is killed before its end still has this to compare with.
  out.write(RESULTS, `${JSON.stringify(results, undefined, 2)}\n`);
}

function rowOf(outcome: Outcome): Row {
  const parts = outcome.parts.map((part) => {
    const { status, score, tier, holds, isAbsent } = part;
    const lost = part.lines.filter((line) => !passed(line)).map(({ id }) => id);
    const isOverridden = part.overrides.length > 0;
    return { status, score, tier, holds, isAbsent, isOverridden, lost, looks: looksOf(part) };
  });
  return { ...outcome, total: totalOf(outcome), parts };
}
