import { maxOf, passed } from '../../grader/grading/results.ts';
import { frameDocument } from '../../grader/node/frame-document.ts';
import { offlinePage } from '../../grader/node/offline-page.ts';
import type { Lab } from '../../project/lab.ts';
import type { Changes } from '../../project/write-files.ts';
import { totalOf, type LabLines, type Outcome } from '../results/outcome.ts';
import type { Results } from '../results/results-json.ts';
import { similarCount } from '../results/similar-groups.ts';
import { gradesCsv } from './grades-csv.ts';
import { junitXml } from './junit.ts';
import { FRAME, type ClassData, type ClassLab, type Row } from './report-data.ts';
import { SIMILAR_PAGE } from './similar-page.ts';

export const OVERRIDES = 'overrides.csv';
export const RESULTS = 'results.json';
export const FEEDBACK = 'feedback.zip';
export const CLASS_FILES = [FEEDBACK, 'index.html', 'grades.csv', 'junit.xml', RESULTS];

export interface GradedClass {
  readonly labs: readonly LabLines[];
  readonly outcomes: readonly Outcome[];
  readonly results: Results;
  readonly notes: readonly string[];
  /** The text of each filled gradebook, by lab. */
  readonly gradebooks?: ReadonlyMap<string, string>;
  readonly hasFeedback?: boolean;
  readonly reteach?: ClassData['reteach'];
}

export function gradebookName(lab: string, labs: readonly LabLines[]): string {
  return lab === labs.at(-1)?.lab.id ? 'filled-gradebook.csv' : `filled-gradebook-${lab}.csv`;
}

/** The files about the whole class, by their paths in its folder. */
export async function classFiles(graded: GradedClass): Promise<Changes> {
  const { labs, outcomes, results, notes, gradebooks, hasFeedback, reteach } = graded;
  // An earlier run's gradebook would pass for these grades, so it goes if there is no new one.
  const filled = labs.map(
    ({ lab: { id } }) => [gradebookName(id, labs), gradebooks?.get(id)] as const,
  );
  const count = similarCount(results.similar);
  const data: ClassData = {
    labs: labs.map(classLabOf),
    rows: outcomes.map(rowOf),
    similar: count ? { count, address: SIMILAR_PAGE } : undefined,
    reteach,
    notes,
    files: [
      ...filled.flatMap(([name, text]) => (text ? [name] : [])),
      ...(hasFeedback ? [FEEDBACK] : []),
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
    ['index.html', await offlinePage({ title, script, data })],
    // Last, so that a run which is killed before its end still has this to compare with.
    [RESULTS, `${JSON.stringify(results, undefined, 2)}\n`],
  ]);
}

/** The script that the review pages share, with the page in which each lab's games are played. */
export async function frameFile(labs: readonly Lab[]): Promise<[path: string, script: string]> {
  const frames: Record<string, string> = {};
  for (const lab of labs) frames[lab.id] = await frameDocument(lab);
  return [`review/${FRAME.file}`, `window.${FRAME.global} = ${JSON.stringify(frames)};\n`];
}

export function classLabOf({ lab, lines }: LabLines): ClassLab {
  return {
    id: lab.id,
    title: lab.title,
    max: maxOf(lines),
    lines: lines.map(({ id, title, points }) => ({ id, title, points })),
  };
}

export function rowOf(outcome: Outcome): Row {
  const parts = outcome.parts.map((part) => {
    const { status, score, tier, unmarked, looks, isAbsent } = part;
    const holds = part.holds.slice(0, part.questions.length);
    const lost = Object.fromEntries(
      part.lines
        .filter((line) => !passed(line) && !unmarked.includes(line.id))
        .map(({ id, earned, points }) => [id, points > 0 ? 1 - earned / points : 1]),
    );
    const isOverridden = part.overrides.some(({ isStale }) => !isStale);
    return { status, score, tier, holds, unmarked, isAbsent, isOverridden, lost, looks };
  });
  const { id, name, isLate, section, file } = outcome;
  return { id, name, isLate, section, file, total: totalOf(outcome), parts };
}
