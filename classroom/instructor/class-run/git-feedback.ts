// Feedback for a student who handed in a repository: Markdown, and a command to commit it there.
import { join } from 'node:path';
import { groupBy } from '../../../uml/graph.ts';
import { printable } from '../../grader/grading/terminal.ts';
import { dataIn } from '../../grader/node/offline-page.ts';
import { Unreadable } from '../../grader/submissions/entry.ts';
import { typedPath } from '../../project/paths.ts';
import { UserError } from '../../project/user-error.ts';
import { namesIn, type Changes } from '../../project/write-files.ts';
import { isReady } from '../course/feedback.ts';
import { isRepository, Repository } from '../course/repository.ts';
import type { ReportData } from '../reports/report-data.ts';
import { pagePaths } from '../reports/student-files.ts';
import { reportMarkdown } from '../reports/student-report.ts';
import { labelOf, type Outcome } from '../results/outcome.ts';
import { ClassDecisions, type Graded } from './class-decisions.ts';
import type { StudentRecord } from './class-record.ts';
import { OutFolder } from './out-folder.ts';

const FOLDER = 'git-feedback';

function pathOf({ file }: Pick<StudentRecord, 'file'>): string {
  return `${FOLDER}/${file}.md`;
}

/** A file for each clone whose grade is ready. `lacking` are those whose score the gradebook won't have. */
export function gitFeedback(
  out: OutFolder,
  graded: readonly Graded[],
  lacking?: ReadonlySet<Outcome>,
): { files: Changes; notes: string[] } {
  const clones = graded.filter(({ record }) => record.isClone).map(({ outcome }) => outcome);
  const written = clones
    .filter((outcome) => isReady(outcome) && !lacking?.has(outcome))
    .flatMap((outcome) => {
      const report = dataIn<ReportData>(out.text(pagePaths(outcome).report) ?? '');
      return report ? [[pathOf(outcome), reportMarkdown(report)] as const] : [];
    });
  const outdated = [...out.earlier.students, ...graded.map(({ record }) => record)]
    .filter(({ isClone }) => isClone)
    .map((student) => [pathOf(student), undefined] as const);
  const left = clones.length - written.length;
  const note = [
    `Reports in ${FOLDER}/: ${written.length}.`,
    ...(left > 0 ? [`Left out, as held, not marked yet or not in the gradebook: ${left}.`] : []),
    'To commit each to its clone, give "arcade commit-feedback" this folder and that of the clones.',
  ];
  return {
    files: new Map<string, string | undefined>([...outdated, ...written]),
    notes: clones.length > 0 ? [note.join(' ')] : [],
  };
}

/** `arcade commit-feedback` */
export function commitFeedback(classFolder: string, clonesFolder: string): void {
  const [folder, clones] = [typedPath(classFolder), typedPath(clonesFolder)];
  if (!namesIn(folder).includes(FOLDER)) {
    throw new UserError(
      `${folder} has no ${FOLDER}/. Name a folder that "arcade grade --out" wrote for clones.`,
    );
  }
  const out = OutFolder.open(folder);
  const { students, decisions, run: { labs = [] } = {} } = out.earlier;
  if (out.isHalfDone || new ClassDecisions(out, students, labs).fingerprint !== decisions) {
    throw new UserError(
      'The feedback is not up to date. Press Export at the desk, or grade again.',
    );
  }

  const { submission, title } = labs.at(-1)?.lab ?? {};
  const [name, subject] = [`FEEDBACK-${submission}.md`, `Feedback on ${title}`];
  function commit(student: StudentRecord): string {
    const text = out.text(pathOf(student));
    if (text === undefined) return 'With no feedback yet';
    try {
      const isNew = cloneOf(student, clones).commitFeedback(name, text, subject);
      return isNew ? 'Committed' : 'Had it already';
    } catch (error) {
      if (!(error instanceof Unreadable)) throw error;
      process.exitCode = 1;
      return `Not committed. ${error.message.replace(/\.$/, '')}`;
    }
  }
  const owners = students.filter(({ isClone }) => isClone);
  for (const [result, some] of groupBy(owners, commit)) {
    console.log(printable(`${result}: ${some.map(labelOf).join('; ')}.`));
  }
  console.log('Nothing was pushed. To send the feedback, run "git push" in each clone.');
}

function cloneOf({ folders: [name = ''] = [], handIn }: StudentRecord, clones: string): Repository {
  const folder = join(clones, name);
  if (!isRepository(folder)) throw new Unreadable(`${clones} has no clone of theirs.`);
  const repository = new Repository(folder);
  // It throws if this is some other repository, which lacks the commit that was graded.
  if (handIn?.commit) repository.history(handIn.commit);
  return repository;
}
