import { offlinePage } from '../../grader/node/offline-page.ts';
import type { SimilarPair } from '../results/outcome.ts';
import { groupsOf, similarCount } from '../results/similar-groups.ts';
import { sharedPassages, type Excerpt } from '../similarity/passages.ts';
import type { Similarity, Solution } from '../similarity/similar-pairs.ts';

/** No student's page can have this name, since theirs have no dot before the ending. */
export const SIMILAR_PAGE = 'review/similar.pairs.html';

const [MAX_GROUPS, MAX_PAIRS_A_GROUP] = [40, 3];

export interface Person {
  readonly label: string;
  /** The name of their page, if they are of this class. */
  readonly file?: string;
}

export interface NamedSolution extends Solution, Person {}

export interface ShownPair {
  readonly people: readonly Person[];
  readonly share: number;
  readonly passages: readonly (readonly [Excerpt, Excerpt])[];
}

export interface ShownGroup {
  readonly people: readonly Person[];
  readonly common: boolean;
  /** The closest few. */
  readonly pairs: readonly ShownPair[];
}

export interface SimilarData {
  readonly count: string;
  readonly isCutShort: boolean;
  readonly groups: readonly ShownGroup[];
}

export async function similarPage(
  { pairs, counts }: Similarity,
  solutions: readonly NamedSolution[],
): Promise<string> {
  const among = (ids: readonly string[]): NamedSolution[] =>
    solutions.filter(({ id }) => ids.includes(id));
  const peopleOf = (ids: readonly string[]): Person[] =>
    among(ids).map(({ label, file }) => ({ label, file }));

  async function shownPair(pair: SimilarPair): Promise<ShownPair> {
    const [a, b] = await Promise.all(among(pair.students).map(async ({ code }) => code()));
    const passages = a && b ? sharedPassages(a, b, (hash) => counts(pair, hash)) : [];
    return { people: peopleOf(pair.students), share: pair.share, passages };
  }

  // Groups come first, so that no number of pairs can push one off the page.
  const all = groupsOf(pairs).toSorted(
    (a, b) => Number(b.students.length > 2) - Number(a.students.length > 2),
  );
  const groups: ShownGroup[] = [];
  for (const { students, common, pairs: own } of all.slice(0, MAX_GROUPS)) {
    const shown = await Promise.all(own.slice(0, MAX_PAIRS_A_GROUP).map(shownPair));
    groups.push({ people: peopleOf(students), common, pairs: shown });
  }
  const data: SimilarData = {
    count: similarCount(pairs),
    isCutShort: all.length > MAX_GROUPS,
    groups,
  };
  return offlinePage({
    title: 'Similar code',
    script: 'classroom/instructor/reports/pages/similar.ts',
    data,
  });
}
