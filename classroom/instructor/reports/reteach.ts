// Finds what most of a class got wrong. Its page is for projecting, so it tells of nobody.
import { groupBy } from '../../../uml/graph.ts';
import { firstLineWith } from '../../grader/grading/causes.ts';
import { passed, type ShownFailure, type ShownLine } from '../../grader/grading/results.ts';
import { offlinePage } from '../../grader/node/offline-page.ts';
import { wordsOf } from '../course/sheet.ts';
import type { Outcome } from '../results/outcome.ts';
import type { ClassData, CommonCause, ReviewData } from './report-data.ts';

/** No student's page can have this name, since theirs have no dot before the ending. */
export const RETEACH_PAGE = 'review/to.reteach.html';
const MAX_CAUSES = 5;
/** How many students' pages are opened, in search of an example that shows no name. */
const MAX_TRIES = 5;

export interface ShownCause extends CommonCause {
  readonly hint?: string;
  readonly example?: ShownFailure;
}

export interface ReteachData {
  readonly classSize: number;
  readonly causes: readonly ShownCause[];
}

interface Case {
  readonly outcome: Outcome;
  readonly lab: string;
  readonly line: ShownLine;
  readonly failure: ShownFailure;
}

type Read = (outcome: Outcome) => ReviewData | undefined;

/** `read` gives a student's review, which has the replays. With nothing to reteach, there is no page. */
export async function reteachPage(
  outcomes: readonly Outcome[],
  read: Read,
): Promise<{ summary?: ClassData['reteach']; page?: string }> {
  const byCause = groupBy(outcomes.flatMap(casesOf), causeOf);
  const causes = [...byCause.values()]
    .toSorted((a, b) => b.length - a.length)
    .slice(0, MAX_CAUSES)
    .map((cases): ShownCause => {
      const [{ line, failure }] = cases;
      const [{ title, hint }, example] = [line, exampleAmong(cases, read)];
      return { title, hint, test: failure.test, students: cases.length, example };
    });
  if (causes.length === 0) return {};
  const data: ReteachData = { classSize: outcomes.length, causes };
  const script = 'classroom/instructor/reports/pages/reteach.ts';
  const listed = causes.map(({ title, test, students }) => ({ title, test, students }));
  return {
    summary: { causes: listed, address: RETEACH_PAGE },
    page: await offlinePage({ title: 'What to reteach', script, data }),
  };
}

/** One for each line that has a cause of its own. */
function casesOf(outcome: Outcome): Case[] {
  // Work that earns nothing was hardly begun, and fails everything.
  const begun = outcome.parts.filter(({ lines }) => lines.some(({ earned }) => earned > 0));
  return begun.flatMap(({ lab, lines }) => {
    const lost = lines.filter((line) => !passed(line) && (!line.isPrivate || outcome.seesPrivate));
    return lost.flatMap((line) => {
      const failure = line.failures.find((each) => firstLineWith(lost, each) === line.id);
      return failure ? { outcome, lab, line, failure } : [];
    });
  });
}

/** What is the same in another student's case of the same mistake. */
function causeOf({ lab, line, failure: { kind, test, message } }: Case): string {
  const words = message.split('\n', 1)[0]?.replaceAll(/-?[\d.]+/g, '0');
  return JSON.stringify([lab, line.id, kind, test, words]);
}

/** It has no file's name and nothing that was printed. A game may draw its author's name, too. */
function exampleAmong(cases: readonly Case[], read: Read): ShownFailure | undefined {
  for (const { outcome, lab, line, failure } of cases.slice(0, MAX_TRIES)) {
    const { parts = [] } = read(outcome) ?? {};
    const shown = parts
      .find((part) => part.lab === lab)
      ?.lines.find(({ id }) => id === line.id)
      ?.failures.find(({ test }) => test === failure.test);
    const example = {
      ...(shown ?? failure),
      place: undefined,
      callers: undefined,
      output: undefined,
    };
    if (!namesThem(example, outcome)) return example;
  }
  return undefined;
}

function namesThem(example: ShownFailure, { id, name, otherIds = [] }: Outcome): boolean {
  const own = [id, name, ...otherIds].join(' ').replaceAll(/@\S+/g, '');
  const words = wordsOf(own).filter((word) => /\p{L}{2}|\d{5}/u.test(word));
  let isNamed = false;
  JSON.stringify(example, (_, value: unknown) => {
    if (typeof value !== 'string' || value.startsWith('data:')) return value;
    const shown = wordsOf(
      value.replaceAll(/[^\p{L}\p{M}\p{N}'’]/gu, ' ').replaceAll(/['’]s\b/g, ''),
    );
    // Canvas runs a person's names together.
    isNamed ||= shown.some((word, at) =>
      [word, word + shown[at + 1], shown[at + 1] + word].some((each) => words.includes(each)),
    );
    return value;
  });
  return isNamed;
}
