// Brings the records of a class folder of version 1, from release 0.2.0, up to date.
import { holdsOnResult } from '../../grader/grading/holds.ts';
import type { ShownGrade } from '../../grader/grading/results.ts';
import type { Hold } from '../../grader/hold.ts';
import { cellKey } from '../course/filling.ts';
import { fileNamesOf } from '../reports/file-names.ts';
import { keysOf } from '../results/decisions.ts';
import type { Results } from '../results/results-json.ts';
import { resultsOf, type History, type Version } from '../results/rulings.ts';
import {
  CLASS_RECORD,
  gradeRecordPath,
  type ClassRecord,
  type GradeRecord,
} from './class-record.ts';

/** A submission and its holds, as the instructor saw them. */
interface Sight {
  readonly submission: string;
  readonly holds: readonly string[];
}

interface OldRecord extends Sight {
  readonly assessment: ShownGrade;
  /** What each row was written about, by its text. */
  readonly sights?: Readonly<Record<string, Sight>>;
}

const KINDS: readonly (readonly [text: RegExp, kind: string])[] = [
  [/^There are two candidates/, 'candidates'],
  [/^There is no .*, so .* was graded in its place/, 'stand-in'],
  [/^It is an extra build/, 'alone'],
  [/^This is an earlier run's grade/, 'earlier'],
  [/^What the code returns/, 'shape'],
  [/^The game works/, 'evidence'],
  [/^A test was stopped/, 'stuck'],
];

/** The records to write, by their paths. */
export function fromVersion1(
  { submissions = [] }: Partial<Results>,
  read: <Value>(path: string) => Value | undefined,
): Map<string, GradeRecord | ClassRecord> {
  const records = new Map<string, GradeRecord | ClassRecord>();
  const written: Record<string, number[]> = {};
  const people = submissions.map(({ id, student: name, late: isLate }) => ({ id, name, isLate }));
  const files = fileNamesOf(people);
  const students = people.map((student, index) => {
    const labs: Record<string, History> = {};
    const parts = submissions
      .slice(index, index + 1)
      .flatMap((own) => [...(own.buildsOn ?? []), own]);
    for (const { lab, score, holds, absent, overrides } of parts) {
      if (score !== null && holds.length === 0 && !absent) {
        written[cellKey(lab, student.id)] = [score];
      }
      const path = gradeRecordPath(student.id, lab);
      const old = read<OldRecord>(path);
      if (!old?.sights) continue;
      const { submission, assessment } = old;
      const isLeftOut = assessment.status === 'ungradable' && old.holds.length === 0;
      const all = old.holds.map((text) => holdOf(text, assessment));
      const rows = overrides.map(({ line, points, reason }) =>
        JSON.stringify([line, points, reason]),
      );
      labs[lab] = historyOf(old, all, rows);
      records.set(path, {
        submission,
        assessment: { ...assessment, holds: holdsOnResult(assessment) },
        holds: all,
        isLeftOut,
      });
    }
    return { ...student, file: files.get(student.id) ?? '', labs };
  });
  const isSingle =
    people.length === 1 && people[0]?.id === people[0]?.name && !submissions[0]?.buildsOn;
  return records.set(CLASS_RECORD, { isSingle, students, written });
}

function holdOf(text: string, grade: ShownGrade): Hold {
  const kind =
    text === grade.cause
      ? grade.status
      : (KINDS.find(([start]) => start.test(text))?.[1] ?? 'archive');
  const about = ['archive', 'candidates'].includes(kind) ? text : undefined;
  const own = holdsOnResult(grade).find((hold) => hold.kind === kind);
  return own ?? { kind, reason: text, remedy: 'Look at what was handed in', about };
}

function historyOf(old: OldRecord, holds: readonly Hold[], rows: readonly string[]): History {
  const shown = {
    work: old.submission,
    results: resultsOf(old.assessment),
    holds: holds.flatMap(keysOf),
  };
  const versionOf = (sight: Sight): Version => {
    const seen = holds
      .filter((_, index) => sight.holds.includes(old.holds[index] ?? ''))
      .flatMap(keysOf);
    // Version 1 kept no result with a row. If a hold of that time is gone, the result has changed.
    const isSame = sight.holds.every((text) => old.holds.includes(text));
    const results = isSame ? shown.results : { ...shown.results, adjustment: 'another' };
    return { work: sight.submission, results, holds: seen, waived: seen };
  };
  const entries = Object.entries(old.sights ?? {}).flatMap(([text, sight]) => {
    const copies = Math.max(1, rows.filter((row) => row === text).length);
    return Array.from({ length: copies }, (_, copy) => [text + '+'.repeat(copy), versionOf(sight)]);
  });
  return { shown, rows: Object.fromEntries(entries) };
}
