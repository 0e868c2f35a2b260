// Finds submissions that share much code. A pair is a lead for a person, and never touches a grade.
import { SCRIPT, type Files } from '../../grader/submissions/files.ts';
import { textOf } from '../../project/text.ts';
import type { SimilarPair } from '../results/outcome.ts';
import { fingerprintsOf } from './fingerprints.ts';

/** A pair shares this much of the smaller one's code, and at least so many fingerprints (some 15 lines). */
const [LEAST_SHARE, LEAST_SHARED] = [0.5, 12];
/** Code that more than half of a class has is common, unless so few students are all that have it. */
const LARGEST_RING = 4;
/** A ring of 100 makes 4,950 pairs. Each student's closest few show it as well. */
const PAIRS_A_STUDENT = 3;

export interface Similarity {
  /** The closest first. */
  readonly pairs: readonly SimilarPair[];
  /** The ids of those whose code could not be read, and so is in no pair. */
  readonly unread: readonly string[];
  /** Whether a fingerprint is neither given nor common. */
  isTelling(this: void, hash: number): boolean;
}

/** `codeOf` is asked once for each id. `given` is the code that students began with. */
export function similarPairs(
  ids: readonly string[],
  codeOf: (id: string) => Files,
  given: Files,
): Similarity {
  const owners = new Map<number, number[]>();
  const unread: string[] = [];
  const hashes = ids.map((id, index) => {
    let own = new Set<number>();
    try {
      own = hashesIn(codeOf(id));
    } catch {
      unread.push(id);
    }
    for (const hash of own) {
      if (!owners.get(hash)?.push(index)) owners.set(hash, [index]);
    }
    return Int32Array.from(own);
  });
  const handedOut = hashesIn(given);
  const most = Math.max(LARGEST_RING, ids.length / 2);
  const isTelling = (hash: number): boolean =>
    !handedOut.has(hash) && (owners.get(hash)?.length ?? 0) <= most;
  const telling = hashes.map((own) => own.filter(isTelling));

  const pairs = new Map<string, SimilarPair>();
  for (const [index, own] of telling.entries()) {
    const counts = new Uint32Array(ids.length);
    for (const hash of own) {
      for (const owner of owners.get(hash) ?? []) counts[owner] = (counts[owner] ?? 0) + 1;
    }
    const close = [...counts.keys()]
      .filter((other) => other !== index && (counts[other] ?? 0) >= LEAST_SHARED)
      .map((other): SimilarPair => {
        const shared = counts[other] ?? 0;
        const share = shared / Math.min(own.length, telling[other]?.length ?? 0);
        const students = [
          ids[Math.min(index, other)] ?? '',
          ids[Math.max(index, other)] ?? '',
        ] as const;
        return { students, share: Number(share.toFixed(2)), shared };
      })
      .filter(({ share }) => share >= LEAST_SHARE);
    for (const pair of close.toSorted(closestFirst).slice(0, PAIRS_A_STUDENT)) {
      pairs.set(JSON.stringify(pair.students), pair);
    }
  }
  return { pairs: [...pairs.values()].toSorted(closestFirst), unread, isTelling };
}

function closestFirst(a: SimilarPair, b: SimilarPair): number {
  return b.share - a.share || b.shared - a.shared;
}

function hashesIn(files: Files): Set<number> {
  const scripts = [...files].filter(([path]) => SCRIPT.test(path));
  return new Set(
    scripts.flatMap(([, bytes]) => fingerprintsOf(textOf(bytes)).map(({ hash }) => hash)),
  );
}
