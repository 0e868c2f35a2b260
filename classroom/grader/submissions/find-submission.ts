import { lineage, type Lab } from '../../project/lab-value.ts';
import type { Hold } from '../hold.ts';
import { loadsAssets } from './asset-files.ts';
import { candidatesIn, type Candidate } from './candidates.ts';
import { Unreadable, type Entry } from './entry.ts';
import type { Files } from './files.ts';
import { editedFramework } from './framework-copy.ts';
import type { LabNames } from './lab-names.ts';
import { assetFilesOf, codeOf, documentsOf } from './own-files.ts';
import { receiptOf, type Receipt } from './receipt.ts';
import { holdsOnRivals, likeliestFirst, ranked } from './rivals.ts';
import { unpack } from './unpack.ts';

export interface Submission {
  /** Empty if there is a `cause`. */
  readonly files: Files;
  /** Why there is nothing to grade. */
  readonly cause?: string;
  /** Whether that is because all of it is work on other labs. */
  readonly isAbsent?: boolean;
  /** Where its code was found. */
  readonly place?: string;
  /** Whether that is in a zip that is named for another lab. */
  readonly isStandIn?: boolean;
  /** Why a person must look, though it can be graded. */
  readonly holds: readonly Hold[];
  /** The files of the student's copy of the framework that are not as they were handed out. */
  readonly editedFramework?: readonly string[];
  readonly receipt?: Receipt;
}

/**
 * Finds a lab among all that one student handed in. `isChosen` says that a person picked these
 * files for this lab, so the name of a zip doesn't speak against them.
 */
export async function findSubmission(
  lab: Lab,
  uploads: readonly Entry[],
  names: LabNames,
  { isChosen = false } = {},
): Promise<Submission> {
  try {
    return await search(lab, uploads, names, isChosen);
  } catch (error) {
    if (error instanceof Unreadable) return { files: new Map(), cause: error.message, holds: [] };
    throw error;
  }
}

async function search(
  lab: Lab,
  uploads: readonly Entry[],
  names: LabNames,
  isChosen: boolean,
): Promise<Submission> {
  const { entries, unopened } = await unpack(uploads);
  const all = await candidatesIn(entries, names);
  const isFor = (id: string | undefined): boolean => (id ?? lab.id) === lab.id;
  const problems = [...unopened].flatMap(([path, why]) =>
    isFor(names.inPath(path)?.id) || (isChosen && all.length === 0) ? [why] : [],
  );

  const mine = all.filter((candidate) => isFor(candidate.lab));
  const wellNamed = mine.filter(({ upload }) => isFor(upload));
  const rivals = await ranked(lab, wellNamed.length > 0 ? wellNamed : mine, all, entries);
  const chosen =
    rivals[0]?.candidate ?? (isChosen && all.length === 1 ? unlessLabelled(all[0]) : undefined);
  if (!chosen) {
    const wasMeant =
      problems.length > 0 || [...uploads, ...entries].some(({ path }) => names.isOnPath(lab, path));
    const cause = problems[0] ?? whyNone(lab, all, entries.length + unopened.size);
    return { files: new Map(), cause, holds: [], isAbsent: all.length > 0 && !wasMeant };
  }

  const isStandIn = wellNamed.length === 0 && !isChosen;
  const holds: Hold[] = [
    ...problems.map((reason) => ({
      kind: 'archive',
      reason,
      remedy: 'Ask for it as a zip',
      about: reason,
    })),
    ...holdsOnRivals(rivals),
  ];
  if (isStandIn) {
    const reason = `There is no ${lab.submission}.zip, so ${chosen.code} was graded in its place.`;
    holds.push({ kind: 'stand-in', reason, remedy: `Ask for ${lab.submission}.zip` });
  }

  const files = new Map<string, Uint8Array>();
  const add = ({ id, alsoHandOut }: Lab, found: Files): void => {
    for (const [path, bytes] of found) {
      if (!alsoHandOut?.includes(path)) files.set(`${id}/${path}`, bytes);
    }
  };
  add(lab, await codeOf(chosen, entries));
  const used: [Lab, Candidate][] = [[lab, chosen]];
  for (const base of lineage(lab).slice(1)) {
    const [nearest] = all
      .filter((candidate) => candidate.lab === base.id && candidate !== chosen)
      .toSorted((a, b) => nearness(b, chosen) - nearness(a, chosen) || likeliestFirst(a, b));
    if (!nearest) continue;
    add(base, await codeOf(nearest, entries));
    used.push([base, nearest]);
  }
  if (loadsAssets(files.values())) {
    for (const [each, candidate] of used) add(each, await assetFilesOf(each, candidate, entries));
  }
  add(lab, await documentsOf(lab, chosen, entries));
  return {
    files,
    place: chosen.code,
    isStandIn,
    holds,
    editedFramework: await editedFramework(chosen, entries),
    receipt: await receiptOf(lab, chosen, entries),
  };
}

/** A candidate that only the name of its zip gave to another lab. */
function unlessLabelled(candidate: Candidate | undefined): Candidate | undefined {
  return candidate && /\.zip\/$/i.test(candidate.folder) ? candidate : undefined;
}

function whyNone(lab: Lab, others: readonly Candidate[], fileCount: number): string {
  if (fileCount === 0) return 'It is empty.';
  if (others.length === 0) return 'It has no src/index.ts.';
  const found = [...new Set(others.map((other) => other.lab))].join(' and ');
  return `It has work on ${found}, but no src/index.ts of ${lab.id}.`;
}

function nearness(a: Candidate, b: Candidate): number {
  const others = b.folder.split('/');
  return a.folder.split('/').findIndex((name, depth) => name !== others[depth]);
}
