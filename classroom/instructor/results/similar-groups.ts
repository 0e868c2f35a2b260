import { groupBy } from '../../../uml/graph.ts';
import type { SimilarPair } from './outcome.ts';

/** Pairs that hang together. A pair by itself is a group of two. */
export interface SimilarGroup {
  readonly students: readonly string[];
  /** The closest first. */
  readonly pairs: readonly SimilarPair[];
  /** What they share is code that most of a class has. */
  readonly common: boolean;
}

/** In the order of their closest pairs. Two who copied each other don't vanish into a group that has common code. */
export function groupsOf(pairs: readonly SimilarPair[]): SimilarGroup[] {
  const keysOf = ({ students, common }: SimilarPair): string[] =>
    students.map((id) => `${Boolean(common)} ${id}`);
  const circles = new Map<string, Set<string>>();
  for (const pair of pairs) {
    const [larger = new Set<string>(), smaller = []] = keysOf(pair)
      .map((key) => circles.get(key) ?? new Set([key]))
      .toSorted((a, b) => b.size - a.size);
    if (larger === smaller) continue;
    for (const key of [...smaller, ...keysOf(pair)]) circles.set(key, larger.add(key));
  }
  const groups = groupBy(pairs, (pair) => circles.get(keysOf(pair)[0] ?? ''));
  return [...groups.values()].map((own) => ({
    students: [...new Set(own.flatMap(({ students }) => students))],
    pairs: own,
    common: own.some(({ common }) => common),
  }));
}

/** What the terminal and the class's page say of them. */
export function similarCount(pairs: readonly SimilarPair[]): string {
  const sizes = groupsOf(pairs).map(({ students }) => students.length);
  const large = sizes.filter((size) => size > 2);
  const [alone, members] = [sizes.length - large.length, large.reduce((a, b) => a + b, 0)];
  const ofGroups = large.length === 1 ? 'a group of' : `${large.length} groups with`;
  return [
    ...(alone > 0 ? [`${alone} ${alone === 1 ? 'pair' : 'pairs'}`] : []),
    ...(large.length > 0 ? [`${ofGroups} ${members}`] : []),
  ].join(' and ');
}
