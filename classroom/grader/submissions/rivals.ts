// Chooses among several copies of a lab in one student's upload.
import { host } from '#host';
import { filesIn, type Lab } from '../../project/lab-value.ts';
import type { Hold } from '../hold.ts';
import type { Candidate } from './candidates.ts';
import type { Entry } from './entry.ts';
import { SCRIPT } from './files.ts';
import { codeOf } from './own-files.ts';

interface Rival {
  readonly candidate: Candidate;
  /** The same for the same code. */
  readonly digest: string;
  /** Its src/ has each file of the starter, unchanged. */
  readonly isStarter: boolean;
  /** Its code besides the starter's. */
  readonly added: readonly string[];
}

/** The likeliest first, and a starter last. One candidate's code is no part of another's. */
export async function ranked(
  lab: Lab,
  candidates: readonly Candidate[],
  all: readonly Candidate[],
  entries: readonly Entry[],
): Promise<Rival[]> {
  const starter = new Map(
    filesIn(lab, 'starter').map(([path, bytes]) => [path.replace('starter', 'src'), bytes]),
  );
  const rivals: Rival[] = [];
  for (const candidate of candidates.toSorted(likeliestFirst)) {
    const inner = all.filter(({ code }) => !candidate.code.startsWith(code));
    const own = entries.filter(({ path }) => !inner.some(({ code }) => path.startsWith(code)));
    const code = [...(await codeOf(candidate, own))]
      .filter(([path]) => !lab.alsoHandOut?.includes(path))
      .map(([path, bytes]) => [path, host.fingerprint(bytes)] as const);
    const prints = new Map(code);
    rivals.push({
      candidate,
      digest: host.fingerprint(code.map(String).toSorted().join()),
      isStarter:
        starter.size > 0 &&
        [...starter].every(([path, bytes]) => prints.get(path) === host.fingerprint(bytes)),
      added: [...prints.keys()].filter((path) => SCRIPT.test(path) && !starter.has(path)),
    });
  }
  return rivals.toSorted((a, b) => Number(a.isStarter) - Number(b.isStarter));
}

export function holdsOnRivals([first, ...others]: readonly Rival[]): Hold[] {
  if (!first) return [];
  const nameOf = ({ candidate }: Rival): string => candidate.code || 'the top folder';
  const holds: Hold[] = others
    .filter(({ digest }) => digest !== first.digest)
    .map((other) => {
      const reason = `There are two candidates: ${nameOf(first)} was graded, and ${nameOf(other)} differs.`;
      return {
        kind: 'candidates',
        reason,
        remedy: 'Remove the wrong one and grade again',
        about: `${reason} ${other.digest}`,
      };
    });
  if (first.isStarter && first.added.length > 0) {
    const reason = `${nameOf(first)} is the unchanged starter, which doesn't use ${first.added[0]}.`;
    holds.push({
      kind: 'starter',
      reason,
      remedy: 'See whether the work is there, and ask for a new zip',
    });
  }
  return holds;
}

/** Known to be this lab, then least buried, then last by name: Lab10-2.zip came after Lab10.zip. */
export function likeliestFirst(a: Candidate, b: Candidate): number {
  const nameOf = ({ folder }: Candidate): string => folder.replaceAll(/\.zip|\//gi, ' ');
  return (
    Number(b.lab !== undefined) - Number(a.lab !== undefined) ||
    a.folder.split('/').length - b.folder.split('/').length ||
    nameOf(b).localeCompare(nameOf(a), 'en', { numeric: true })
  );
}
