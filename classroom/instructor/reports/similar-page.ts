import { offlinePage } from '../../grader/node/offline-page.ts';
import type { Files } from '../../grader/submissions/files.ts';
import type { Outcome } from '../results/outcome.ts';
import { sharedPassages, type Excerpt } from '../similarity/passages.ts';
import type { Similarity } from '../similarity/similar-pairs.ts';
import type { ClassData } from './report-data.ts';

/** No student's page can have this name, since theirs have no dot before the ending. */
export const SIMILAR_PAGE = 'review/similar.pairs.html';

const MAX_PAIRS = 40;

export interface ShownPair {
  readonly people: readonly Pick<Outcome, 'id' | 'name' | 'file'>[];
  readonly share: number;
  readonly passages: readonly (readonly [Excerpt, Excerpt])[];
}

export interface SimilarData {
  readonly total: number;
  readonly pairs: readonly ShownPair[];
}

export function similarLink({ length: count }: Similarity['pairs']): ClassData['similar'] {
  return count > 0 ? { count, address: SIMILAR_PAGE } : undefined;
}

export function similarPage(
  { pairs, isTelling }: Similarity,
  students: readonly ShownPair['people'][number][],
  codeOf: (id: string) => Files,
): Promise<string> {
  const shown = pairs.slice(0, MAX_PAIRS).map(({ students: [a, b], share }) => ({
    people: [a, b]
      .flatMap((id) => students.filter((each) => each.id === id))
      .map(({ id, name, file }) => ({ id, name, file })),
    share,
    passages: sharedPassages(codeOf(a), codeOf(b), isTelling),
  }));
  const data: SimilarData = { total: pairs.length, pairs: shown };
  return offlinePage({
    title: 'Similar pairs',
    script: 'classroom/instructor/reports/pages/similar.ts',
    data,
  });
}
