import { maxOf, passed } from '../../grader/grading/results.ts';
import { frameDocument } from '../../grader/pages/game-frame.ts';
import { offlinePage } from '../../grader/pages/offline-page.ts';
import type { Changes } from '../../project/write-files.ts';
import { totalOf, type LabLines, type Outcome } from '../results/outcome.ts';
import type { Results } from '../results/results-json.ts';
import { gradesCsv } from './grades-csv.ts';
import { junitXml } from './junit.ts';
import { FRAME, type ClassData, type Row } from './report-data.ts';

export const OVERRIDES = 'overrides.csv';
export const RESULTS = 'results.json';
export const CLASS_FILES = ['index.html', 'grades.csv', 'junit.xml', RESULTS];

export interface GradedClass {
  readonly labs: readonly LabLines[];
  readonly outcomes: readonly Outcome[];
  readonly results: Results;
  readonly notes: readonly string[];
  /** The text of each filled gradebook, by lab. */
  readonly gradebooks?: ReadonlyMap<string, string>;
}

/** The files about the whole class, by their paths in its folder. */
export async function classFiles({
  labs,
  outcomes,
  results,
  notes,
  gradebooks,
}: GradedClass): Promise<Changes> {
  // An earlier run's gradebook would pass for these grades, so it goes if there is no new one.
  const filled = labs.map(({ lab: { id } }) => {
    const name = id === results.lab ? 'filled-gradebook.csv' : `filled-gradebook-${id}.csv`;
    return [name, gradebooks?.get(id)] as const;
  });
  const data: ClassData = {
    labs: labs.map(({ lab, lines }) => ({
      id: lab.id,
      title: lab.title,
      max: maxOf(lines),
      lines: lines.map(({ id, title, points }) => ({ id, title, points })),
    })),
    rows: outcomes.map(rowOf),
    notes,
    files: [
      ...filled.flatMap(([name, text]) => (text ? [name] : [])),
      'grades.csv',
      RESULTS,
      'junit.xml',
    ],
  };
  const title = `${labs.at(-1)?.lab.title}: the class`;
  const script = 'classroom/instructor/reports/pages/class.ts';
  return new Map([
    ...filled,
    ['grades.csv', gradesCsv(labs, outcomes)],
    ['junit.xml', junitXml(results.lab, outcomes)],
    [
      `review/${FRAME.file}`,
      `window.${FRAME.global} = ${JSON.stringify(await frameDocument())};\n`,
    ],
    ['index.html', await offlinePage({ title, script, data })],
    // Last, so that a run which is killed before its end still has this to compare with.
    [RESULTS, `${JSON.stringify(results, undefined, 2)}\n`],
  ]);
}

function rowOf(outcome: Outcome): Row {
  const parts = outcome.parts.map((part) => {
    const { status, score, tier, holds, looks, isAbsent } = part;
    const lost = part.lines.filter((line) => !passed(line)).map(({ id }) => id);
    const isOverridden = part.overrides.length > 0;
    return { status, score, tier, holds, isAbsent, isOverridden, lost, looks };
  });
  return { ...outcome, total: totalOf(outcome), parts };
}
