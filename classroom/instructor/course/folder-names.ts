// Whose a folder or zip is, where no course system has named it. A clone's name is the class's
// prefix and then exactly a username. Any other is an id, perhaps with the lab's name after it.
import type { LabNames } from '../../grader/submissions/lab-names.ts';
import { ARCHIVE } from '../../grader/submissions/unpack.ts';
import { UserError } from '../../project/user-error.ts';
import type { KnownClass, Upload } from './course-system.ts';
import type { Roster } from './git-roster.ts';
import type { Gradebook } from './gradebook.ts';

/** What git hosts, browsers and file managers put after the name of a second copy. */
const NUMBER = /([ _-]\d+| ?\(\d+\))$/;
const TEAM = /^group-\d+$/i;

/** What is known of a class before its folders are read. */
export interface Known extends KnownClass {
  readonly roster?: Roster;
  readonly gradebook?: Gradebook;
  /** What each clone's name begins with. It is empty if the folders are not clones. */
  readonly prefix?: string;
}

/** Whether this is exactly a student's or a team's name: in the roster, or else in the gradebook. */
export function isSomeones(id: string, { roster, gradebook }: Known): boolean {
  if (!roster) return gradebook?.has(id) === true;
  return roster.find(id) !== undefined || TEAM.test(id) || gradebook?.hasGroup(id) === true;
}

export function withoutNumber(name: string): string {
  return name.replace(NUMBER, '');
}

/** 'Lab10.zip' and 'lab 10 (2)' name a lab, and no student. */
export function isLabsName(top: string, names: LabNames): boolean {
  const found = names.find(stemOf(top));
  return found !== undefined && /^[ _.-]*$/.test(found.before + withoutNumber(found.after));
}

export function uploadNamed(top: string, names: LabNames, known: Known): Upload {
  const { prefix = '', roster } = known;
  const stem = stemOf(top);
  const isClone = prefix !== '' && startsWith(stem, prefix) && stem.length > prefix.length;
  const bare = isClone ? stem.slice(prefix.length) : withoutLab(stem, names);
  const isWhole = !isClone && bare !== stem && isSomeones(stem, known);
  const name = isWhole ? stem : bare;
  const id = roster?.find(name)?.id ?? name;
  const doubt =
    isWhole && isSomeones(bare, known)
      ? {
          kind: 'name',
          reason: `The name ${top} fits two students: ${stem} and ${bare}.`,
          remedy: `If it is ${bare}'s, rename it to ${bare} and grade again`,
        }
      : undefined;
  return { id, name: id, isLate: false, file: top, doubt };
}

/** What all the clones among these share, or '' if they are not clones. Throws if that isn't plain. */
export function sharedPrefix(tops: readonly string[], names: LabNames, known: Known): string {
  const stems = tops.map(stemOf);
  const { clones, prefixes } = (known.roster ? beforeUsernames : upToLab)(stems, names, known);
  if (clones.length === 0) return '';
  const [prefix, other] = prefixes;
  // By itself, cs2-lab10-jo-ann may be jo-ann's or ann's.
  const isAlone = clones.some((one) => clones.every((each) => isCopyOf(one, each)));
  if (prefix !== undefined && other === undefined && !isAlone) return prefix;
  throw new UserError(
    `Where does the username begin in ${clones[0]}? Say what comes before it, as in --prefix cs2-lab10-, or --prefix "" if nothing does.`,
  );
}

interface Clones {
  readonly clones: readonly string[];
  /** Each that all of them begin with, and that may be the class's. */
  readonly prefixes: readonly string[];
}

function beforeUsernames(stems: readonly string[], names: LabNames, known: Known): Clones {
  const isUsername = (name: string): boolean =>
    isSomeones(name, known) || isSomeones(withoutNumber(name), known);
  const readingsOf = (stem: string): string[] =>
    startsOf(stem).filter((start) => isUsername(stem.slice(start.length)));
  const isBare = (stem: string): boolean => [stem, withoutLab(stem, names)].some(isUsername);
  const named = stems.filter((stem) => isBare(stem) || readingsOf(stem).length > 0);
  const prefixed = named.filter((stem) => !isBare(stem));
  // One jo-ann among folders that are plain usernames is a stray.
  const isPlain = prefixed.length === 0 || (prefixed.length === 1 && named.length > 1);
  if (isPlain) return { clones: [], prefixes: [] };

  const firstWords = [...new Set(prefixed.flatMap((stem) => startsOf(stem).slice(0, 1)))];
  const clones = stems.filter(
    (stem) => named.includes(stem) || firstWords.some((word) => startsWith(stem, word)),
  );
  const readings = prefixed.flatMap(readingsOf).map((start) => start.toLowerCase());
  // The repository that the clones were made from may lie beside them.
  const prefixes = [...new Set(readings)].filter((start) =>
    clones.every((clone) => startsWith(`${clone}-`, start)),
  );
  return { clones, prefixes };
}

/** With no roster, only the lab's name can show where a prefix ends. */
function upToLab(stems: readonly string[], names: LabNames, known: Known): Clones {
  const startOf = (stem: string): string | undefined => {
    const { before, after = '' } = names.find(stem) ?? {};
    const isWords = before !== undefined && /(^|[ _-])$/.test(before) && /^[ _-]/.test(after);
    const username = after.replace(/^[ _-]+/, '');
    // A digit or two is the number of a second copy.
    return isWords && !/^\(?\d{0,2}\)?$/.test(username)
      ? stem.slice(0, -username.length)
      : undefined;
  };
  const clones = stems.filter(startOf);
  const prefixes = [...new Set(clones.flatMap((clone) => startOf(clone)?.toLowerCase() ?? []))];
  const [isAll, isSeveral] = [clones.length === stems.length, clones.length > 1];
  const namesSomeone = clones.some((clone) => isSomeones(clone.slice(prefixes[0]?.length), known));
  const areClones =
    prefixes.length === 1 &&
    !clones.some((clone) => isSomeones(clone, known)) &&
    (namesSomeone ? isAll || isSeveral : isAll && isSeveral);
  return { clones: areClones ? clones : [], prefixes };
}

function isCopyOf(name: string, other: string): boolean {
  return [other, withoutNumber(other)].includes(name);
}

/** 'doejane-Lab10-2' is doejane's. The lab's name counts only at the end, as words of its own. */
function withoutLab(stem: string, names: LabNames): string {
  const start = startsOf(stem).find((each) => isLabsName(stem.slice(each.length), names));
  return (!isLabsName(stem, names) && start?.replace(/[ _.-]+$/, '')) || stem;
}

/** Each beginning of a name that ends between two words, shortest first. */
function startsOf(name: string): string[] {
  return [...name.matchAll(/[ _-]+/g)].map((gap) => name.slice(0, gap.index + gap[0].length));
}

function startsWith(name: string, start: string): boolean {
  return name.slice(0, start.length).toLowerCase() === start.toLowerCase();
}

function stemOf(top: string): string {
  return top.replace(ARCHIVE, '');
}
