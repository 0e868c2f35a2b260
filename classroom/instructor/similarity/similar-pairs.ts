// Finds submissions that share much code. A pair is a lead for a person, and never touches a grade.
import { groupBy } from '../../../uml/graph.ts';
import type { Files } from '../../grader/submissions/files.ts';
import type { SimilarPair } from '../results/outcome.ts';
import { hashesIn, type Hashes } from './fingerprints.ts';
import { Owners } from './owners.ts';

/** A pair shares this much of the smaller one's code, and at least so many fingerprints (some 15 lines). */
const [LEAST_SHARE, LEAST_SHARED] = [0.5, 20];
/** Code that more than half of a class has is common, unless so few students are all that have it. */
const LARGEST_RING = 4;
/** A ring of 100 makes 4,950 pairs. Each student's closest few show it as well. */
const PAIRS_A_STUDENT = 3;

/** Someone's code for the lab. */
export interface Solution {
  readonly id: string;
  /** Where it comes from, if not from this class: an earlier one, or the instructor. */
  readonly origin?: string;
  /** Those of the code, if it has been read already. */
  readonly hashes?: Hashes;
  code(this: void): Files | Promise<Files>;
}

export interface Similarity {
  /** The closest first. Each has a student of this class, who is named first. */
  readonly pairs: readonly SimilarPair[];
  /** Whose code could not be read, and which file of it. */
  readonly unread: readonly string[];
  /** Whether a fingerprint counts towards a pair. */
  counts(this: void, pair: SimilarPair, hash: number): boolean;
}

/** A solution's fingerprints, less those of the code that students began with. */
interface Entry extends Pick<Solution, 'id' | 'origin'> {
  readonly place: number;
  readonly hashes: Int32Array;
}

/** `given` is the code that students began with. Only one solution's code is in memory at a time. */
export async function similarPairs(
  solutions: readonly Solution[],
  given: Files,
): Promise<Similarity> {
  const { entries, unread } = await entriesOf(solutions, given);
  const classes = [...groupBy(entries, ({ origin }) => origin).values()];
  const owners = new Owners(entries);
  const common = new Set(classes.flatMap(commonIn));
  const pairs = [
    ...pairsByRareCode(entries, classes, owners, common),
    ...classes.flatMap((members) => pairsByCommonCode(entries, members, common)),
  ];
  const distinct = new Map(pairs.map((pair) => [JSON.stringify(pair), pair]));
  return {
    pairs: [...distinct.values()].toSorted(closestFirst),
    unread,
    counts: (pair, hash) =>
      pair.common ? common.has(hash) : !common.has(hash) && owners.of(hash).length > 0,
  };
}

async function entriesOf(
  solutions: readonly Solution[],
  given: Files,
): Promise<{ entries: Entry[]; unread: string[] }> {
  const unread: string[] = [];
  const entries: Entry[] = [];
  const handedOut = allOf(hashesIn(given));
  for (const { id, origin, hashes: known, code } of solutions) {
    try {
      const byFile = known ?? hashesIn(await code());
      const unparsed = Object.keys(byFile).filter((path) => !byFile[path]);
      if (origin === undefined) unread.push(...unparsed.map((path) => `${id} (${path})`));
      const hashes = Int32Array.from(allOf(byFile)).filter((hash) => !handedOut.has(hash));
      entries.push({ id, origin, hashes, place: entries.length });
    } catch {
      unread.push(id);
    }
  }
  return { entries, unread };
}

function allOf(byFile: Hashes): Set<number> {
  return new Set(Object.values(byFile).flatMap((hashes) => hashes ?? []));
}

function commonIn(members: readonly Entry[]): number[] {
  const most = Math.max(LARGEST_RING, members.length / 2);
  const owners = new Owners(members);
  const common = new Set<number>();
  for (const { hashes } of members) {
    for (const hash of hashes) {
      if (!common.has(hash) && owners.of(hash).length > most) common.add(hash);
    }
  }
  return [...common];
}

/** Each student with their closest few of each class, by what is left without the common code. */
function pairsByRareCode(
  entries: readonly Entry[],
  classes: readonly (readonly Entry[])[],
  owners: Owners,
  common: ReadonlySet<number>,
): SimilarPair[] {
  const rare = entries.map(({ hashes }) => hashes.filter((hash) => !common.has(hash)));
  const sizeOf = ({ place }: Entry): number => rare[place]?.length ?? 0;
  return studentsAmong(entries).flatMap((student) => {
    const counts = new Uint32Array(entries.length);
    for (const hash of rare[student.place] ?? []) {
      for (const owner of owners.of(hash)) counts[owner] = (counts[owner] ?? 0) + 1;
    }
    return classes.flatMap((members) =>
      members
        .flatMap((other) => pairOf(student, other, counts[other.place] ?? 0, sizeOf))
        .toSorted(closestFirst)
        .slice(0, PAIRS_A_STUDENT),
    );
  });
}

/** A leaked solution is common code too. Each student who has little else is paired with the member who has most of it. */
function pairsByCommonCode(
  entries: readonly Entry[],
  members: readonly Entry[],
  common: ReadonlySet<number>,
): SimilarPair[] {
  const [typical] = members
    .map((entry) => ({ entry, hashes: entry.hashes.filter((hash) => common.has(hash)) }))
    .toSorted((a, b) => b.hashes.length - a.hashes.length);
  if (!typical) return [];
  const theirs = new Set(typical.hashes);
  return studentsAmong(entries)
    .flatMap((student) => {
      const shared = student.hashes.filter((hash) => theirs.has(hash)).length;
      return pairOf(student, typical.entry, shared, ({ hashes }) => hashes.length);
    })
    .map((pair) => ({ ...pair, common: true }));
}

function pairOf(
  student: Entry,
  other: Entry,
  shared: number,
  sizeOf: (entry: Entry) => number,
): SimilarPair[] {
  const share = shared / Math.min(sizeOf(student), sizeOf(other));
  if (student === other || shared < LEAST_SHARED || share < LEAST_SHARE) return [];
  const isFirst = other.origin !== undefined || student.place < other.place;
  const students = isFirst ? ([student.id, other.id] as const) : ([other.id, student.id] as const);
  return [{ students, share: Number(share.toFixed(2)), shared }];
}

function studentsAmong(entries: readonly Entry[]): Entry[] {
  return entries.filter(({ origin }) => origin === undefined);
}

function closestFirst(a: SimilarPair, b: SimilarPair): number {
  return b.share - a.share || b.shared - a.shared;
}
