// Checks what a page has decided, and ties each decision to the work that the marker saw.
import { randomUUID } from 'node:crypto';
import { UserError } from '../../project/user-error.ts';
import { mostOf, type ClassDecisions } from '../class-run/class-decisions.ts';
import type { ClassRecord, StudentRecord } from '../class-run/class-record.ts';
import { digestOf } from '../reports/file-names.ts';
import { Marks, MARKS_VERSION, type Mark, type StudentMark } from '../results/marks.ts';
import { rounded } from '../results/outcome.ts';
import { resultsOf, subjectOf } from '../results/rulings.ts';
import type { Draft, Saving } from './desk-data.ts';

export function versionOf({ grades = {} }: StudentRecord): string {
  return digestOf(
    JSON.stringify(Object.values(grades).map((grade) => [grade.work, resultsOf(grade)])),
  );
}

/** Throws if any of the decisions can't be made. */
export function marksFrom(
  { decisions: drafts, version }: Saving,
  by: string,
  record: ClassRecord,
  decisions: ClassDecisions,
): Mark[] {
  const at = new Date().toISOString();
  const marks = drafts.map((draft): Mark => {
    checkWording(draft);
    checkTies(draft, decisions.marks);
    const about = 'student' in draft ? aboutOf(draft, version, record, decisions) : undefined;
    return { version: MARKS_VERSION, id: randomUUID(), by, at, ...draft, about };
  });

  const after = new Marks([...decisions.marks.all, ...marks]);
  const isOrphan = (mark: Mark, among: Marks): boolean =>
    mark.kind === 'remark' && among.stands(mark) && !among.remarks.has(mark.remark);
  const orphans = after.all.filter((mark) => isOrphan(mark, after));
  check(!orphans.some((mark) => marks.includes(mark)), 'That remark has been removed.');
  check(
    orphans.every((mark) => isOrphan(mark, decisions.marks)),
    'A student has that remark. Take it from them before you remove it.',
  );
  return marks;
}

function aboutOf(
  draft: Extract<Draft, Pick<StudentMark, 'student'>>,
  version: string | undefined,
  { students, run }: ClassRecord,
  decisions: ClassDecisions,
): Mark['about'] {
  const student = students.find(({ id }) => id === draft.student);
  const lab = run?.labs.find((each) => each.lab.id === draft.lab);
  const grade = lab && student?.grades?.[lab.lab.id];
  check(student && lab && grade, 'The class has no such student or lab.');
  check(
    version === versionOf(student),
    'This student has been graded again since the page was opened. Reload it, and decide on what it shows then.',
  );
  if ('line' in draft && draft.line !== undefined) {
    const most = mostOf(lab).get(draft.line);
    check(most !== undefined, `There is no line "${draft.line}".`);
    check(
      draft.kind !== 'line' || (draft.points >= 0 && draft.points <= most),
      `"${draft.line}" takes 0 to ${most} points.`,
    );
  }
  if (draft.kind === 'release') {
    const { record, outcome } = decisions.apply(student);
    const questions = outcome.parts.find((part) => part.lab === draft.lab)?.questions ?? [];
    const shown = [
      ...(record.labs[draft.lab]?.shown?.holds ?? []),
      ...questions.flatMap(({ keys = [] }) => keys),
    ];
    check(
      draft.holds.every((key) => shown.includes(key)),
      'That hold is gone.',
    );
  }
  return { work: grade.work, result: resultsOf(grade)[subjectOf(draft)] };
}

function checkWording(draft: Draft): void {
  const number = 'points' in draft ? draft.points : 'amount' in draft ? draft.amount : 0;
  check(number === rounded(number, 2), 'Points can have two decimals at most.');
  if (!('amount' in draft)) return;
  check(draft.text.trim() !== '', 'Write what the student is to read.');
  check(
    draft.unit === 'points' || Math.abs(draft.amount) <= 100,
    'A percentage is from −100 to 100.',
  );
}

function checkTies(draft: Draft, marks: Marks): void {
  check(draft.kind !== 'undo' || marks.get(draft.mark), 'There is no such decision to undo.');
  const ownerOf = (each?: Draft): string =>
    JSON.stringify(
      each && 'student' in each
        ? [each.student, each.lab]
        : each?.kind === 'wording' && each.remark,
    );
  for (const id of draft.replaces ?? []) {
    check(
      marks.get(id) && ownerOf(marks.get(id)) === ownerOf(draft),
      'There is no such decision to replace.',
    );
  }
}

function check(isFine: unknown, problem: string): asserts isFine {
  if (!isFine) throw new UserError(problem);
}
