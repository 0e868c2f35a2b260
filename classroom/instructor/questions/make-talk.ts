import { host } from '#host';
import { Random } from '#framework';
import type { Grader } from '../../grader/grading/grader.ts';
import { currentTrial, type Move } from '../../grader/rubric/trial.ts';
import type { Files } from '../../grader/submissions/files.ts';
import { hasGame } from '../../project/lab-value.ts';
import { changeQuestions } from './change-questions.ts';
import { holderQuestion } from './holder-question.ts';
import { stateQuestion } from './state-question.ts';
import type { Talk } from './talk.ts';

/** With one of each other kind, these fill five minutes. */
const CHANGES = 3;

export interface TalkOptions {
  /** That of the class's grades. */
  readonly seed: number;
  /** Chooses among the possible questions, so that two with the same code can't pass the answers on. */
  readonly student: string;
}

/** The same work, seed and student always get the same questions. */
export async function makeTalk(grader: Grader, files: Files, options: TalkOptions): Promise<Talk> {
  const { seed, student } = options;
  const played: (readonly Move[])[] = [];
  const { status, cause, lines } = await grader.grade(files, {
    seed,
    // The student will see the screen, so no private test may be an answer.
    only: grader.rubric.lines
      .filter((line) => !line.isManual && !line.isPrivate)
      .map(({ id }) => id),
    onTest: () => played.push(currentTrial().moves),
  });
  if (status !== 'graded') {
    return {
      questions: [],
      note: `The answers come from running the code, and it doesn't run. ${cause}`,
    };
  }
  const random = new Random(Number.parseInt(host.fingerprint(student).slice(0, 7), 16));
  const { model, sources } = await host.readTypes(grader.lab, files);
  const paths = [...sources.keys()];
  const own = model.types.filter(({ library, file }) => !library && sources.has(file));
  const passed = lines.filter(({ failures }) => failures.length === 0).map(({ id }) => id);
  const subject = await grader.subjectOf(files, seed);
  const others = [
    holderQuestion(model, own, random),
    hasGame(grader.lab) ? await stateQuestion(subject, played.flat(), own, random) : undefined,
  ].flatMap((question) => question ?? []);
  const changes = await changeQuestions({ grader, files, paths, passed, seed, random }, CHANGES);
  const note =
    changes.length < CHANGES
      ? 'Few of the changes that were tried break a rule that this work passes.'
      : undefined;
  return { questions: [...others, ...changes], note };
}
