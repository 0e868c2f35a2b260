import { relative } from 'node:path';
import { maxOf } from '../../grader/grading/results.ts';
import type { Hold } from '../../grader/hold.ts';
import { expectNoRowsAstray, readOverrides } from '../course/overrides.ts';
import { OVERRIDES } from '../reports/class-files.ts';
import { digestOf } from '../reports/file-names.ts';
import { decide } from '../results/decisions.ts';
import { Marks, type StudentMark } from '../results/marks.ts';
import { listed, type LabLines, type Outcome, type Student } from '../results/outcome.ts';
import {
  overruledRows,
  RELEASE,
  rulingsOfMarks,
  rulingsOfRows,
  type History,
  type Override,
  type Ruling,
} from '../results/rulings.ts';
import type { StudentRecord } from './class-record.ts';
import { FormerIds } from './former-ids.ts';
import { MARKS, readMarksFiles } from './marks-files.ts';
import type { OutFolder } from './out-folder.ts';

export interface Graded {
  readonly outcome: Outcome;
  readonly record: StudentRecord;
}

/** All that people have decided about a class: overrides.csv, and every marker's file. */
export class ClassDecisions {
  readonly marks: Marks;
  /** How many marks each marker's file has, by its path in the class's folder. */
  readonly counts: Readonly<Record<string, number>>;
  private readonly overrides: readonly Override[];

  /** Throws if a file has a mistake. The lab that was asked for comes last. */
  constructor(
    out: OutFolder | undefined,
    students: readonly StudentRecord[],
    private readonly labs: readonly LabLines[],
  ) {
    const former = new FormerIds(students);
    const rows = out?.has(OVERRIDES) ? readOverrides(out.path(OVERRIDES), former.named, labs) : [];
    if (out) expectNoRowsAstray(out.path(OVERRIDES), rows, former.named, labs);
    this.overrides = rows.map((row) => former.followRow(row));
    const files = [...(out ? readMarksFiles(out.path(MARKS)) : [])];
    this.marks = new Marks(
      files.flatMap(([, marks]) => marks).map((mark) => former.followMark(mark)),
    );
    const nameOf = (file: string): string =>
      relative(out?.folder ?? '', file).replaceAll('\\', '/');
    this.counts = Object.fromEntries(files.map(([file, marks]) => [nameOf(file), marks.length]));
  }

  /** Changes with any decision that could change what is exported. */
  get fingerprint(): string {
    const ids = this.marks.all.filter(({ kind }) => kind !== 'assign').map(({ id }) => id);
    return digestOf(JSON.stringify({ rows: this.overrides, marks: ids.toSorted() }));
  }

  /** A student's grades with the decisions on top, and what to remember of them. */
  apply(student: StudentRecord): Graded {
    const { grades, labs: earlier, from: _, ...person } = student;
    const labs: Record<string, History> = { ...earlier };
    const parts = this.labs.flatMap(({ lab, lines }, index) => {
      const grade = grades?.[lab.id];
      if (!grade) return [];
      const rows = this.overrides.filter((row) => row.student === person.id && row.lab === lab.id);
      const whose = { student: person.id, lab: lab.id };
      const rulings = [
        ...rulingsOfRows(grade, rows, earlier[lab.id] ?? { rows: {} }),
        ...rulingsOfMarks(this.marks, whose, mostOf({ lab, lines })),
      ];
      const isAbsent =
        grade.isLeftOut &&
        rulings.every(({ kind, mark }) => mark && kind !== 'line' && kind !== 'adjustment');
      const holds = isAbsent
        ? []
        : [...grade.holds, ...(grade.isLeftOut ? lostPenalty(rulings) : [])];
      const { decided, history } = decide(
        { ...grade, holds },
        rulings,
        index === this.labs.length - 1 ? RELEASE : `${lab.id}/${RELEASE}`,
        overruledRows(this.marks, whose),
      );
      labs[lab.id] = history;
      const nothingToDo = isAbsent && { holds: [], questions: [], unmarked: [], looks: [] };
      return { ...decided, ...nothingToDo, lab: lab.id, max: maxOf(lines), isAbsent };
    });
    return { outcome: { ...person, parts }, record: { ...student, labs } };
  }

  /** What may have gone wrong in putting files together. `before` is an earlier `counts`. */
  notes(students: readonly Student[], before: ClassDecisions['counts'] = {}): string[] {
    const known = new Set(students.map(({ id }) => id));
    const isStray = ({ student, lab }: StudentMark): boolean =>
      !known.has(student) || !this.labs.some((each) => each.lab.id === lab);
    const strays = [...this.marks.byStudent]
      .filter(([, marks]) => marks.some((mark) => this.marks.stands(mark) && isStray(mark)))
      .map(([id]) => id);
    return [
      ...Object.entries(before)
        .filter(([file, count]) => (this.counts[file] ?? 0) < count)
        .map(
          ([file, count]) =>
            `${file} had ${count} marks at the last export, and has ${this.counts[file] ?? 0} now. Was an older copy put in its place?`,
        ),
      ...listed(
        'Marks that count for nothing, since this class has no such student or lab',
        strays,
      ),
    ];
  }
}

/** A deduction from work that was left out would cost nothing, and put a 0 in an empty cell. */
function lostPenalty(rulings: readonly Ruling[]): Hold[] {
  const deducts = rulings.some(({ kind, points }) => kind === 'adjustment' && points < 0);
  if (!deducts || rulings.some(({ points }) => points > 0)) return [];
  const reason = 'Points are taken off this optional lab, which was not handed in.';
  return [{ kind: 'left-out', reason, remedy: 'Take them off the lab that it builds on instead' }];
}

/** The most that each line can earn, and each penalty cost. */
export function mostOf({ lab, lines }: LabLines): Map<string, number> {
  return new Map([
    ...Object.entries(lab.penalties),
    ...lines.map(({ id, points }) => [id, points] as const),
  ]);
}
