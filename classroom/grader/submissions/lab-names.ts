import type { Lab } from '../../project/lab-value.ts';

/** Tells which lab the name of a file, a folder or a gradebook's column speaks of. */
export class LabNames {
  private readonly patterns: readonly { lab: Lab; pattern: RegExp }[];

  constructor(readonly labs: readonly Lab[]) {
    this.patterns = labs
      .flatMap((lab) => [lab.id, lab.submission, lab.title].map((name) => ({ lab, name })))
      .map(({ lab, name }) => ({ lab, words: name.match(/\p{Lu}?\p{Ll}+|\p{L}+|\d+/gu) ?? [] }))
      .filter(({ words }) => words.length > 0)
      .map(({ lab, words }) => ({
        lab,
        pattern: new RegExp(`${words.join('[\\W_]*')}(?!\\d)`, 'i'),
      }));
  }

  /** 'lab 10 (2).zip' is Lab10, and 'Lab10Extra-1.zip' is not: the longest name wins. */
  find(name: string): { lab: Lab; before: string; after: string } | undefined {
    const [found] = this.patterns
      .flatMap(({ lab, pattern }) => {
        const match = pattern.exec(name);
        return match ? [{ lab, start: match.index, length: match[0].length }] : [];
      })
      // 'Dr. Mario: Lab10Extra' names two labs, and means the one that builds on the other.
      .toSorted((a, b) => builtOn(b.lab, a.lab) - builtOn(a.lab, b.lab) || b.length - a.length);
    if (!found) return undefined;
    const { lab, start, length } = found;
    return { lab, before: name.slice(0, start), after: name.slice(start + length) };
  }

  isOnPath(lab: Lab, path: string): boolean {
    return path.split('/').some((name) => this.find(name)?.lab.id === lab.id);
  }

  /** The lab that the innermost such part of a path names. */
  inPath(path: string): Lab | undefined {
    return path
      .split('/')
      .map((name) => this.find(name)?.lab)
      .findLast(Boolean);
  }
}

function builtOn(lab: Lab, base: Lab): number {
  return Number(lab.buildsOn === base.id);
}
