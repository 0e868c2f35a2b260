import type { Relation } from '../model.ts';

/** What a class diagram says, whichever program it was drawn with. */
export interface DrawnDiagram {
  readonly boxes: readonly Box[];
  readonly arrows: readonly Arrow[];
  /** A line for each part of the file that was left out. */
  readonly skipped: readonly string[];
}

export interface Box {
  /** Unique in its diagram. */
  readonly id: string;
  readonly name: string;
  /** A box that only an arrow names has none. */
  kind?: 'class' | 'abstract class' | 'interface' | 'enum';
  /** The library or file that the box says it comes from. */
  readonly origin?: string;
  /** Its members, as they were written. */
  readonly rows: string[];
}

/** It leads from the subtype, the holder or the user, however it was written. */
export interface Arrow extends Pick<Relation, 'kind' | 'from' | 'to'> {
  /** A line with no arrowhead, which may be read either way. */
  readonly isPlain?: boolean;
}

/** What is drawn at one end of a line. */
export type Head = 'triangle' | 'diamond' | 'arrow' | undefined;

/** A file that can't be read as a class diagram. The message goes on from the file's name. */
export class UnreadableDiagram extends Error {
  override readonly name = 'UnreadableDiagram';
}

export const MAX_BOXES = 500;
export const MAX_ARROWS = 3000;
export const MAX_ROWS = 10_000;
/** The rest of a longer name or member is not read. */
export const MAX_TEXT_LENGTH = 500;

export function expectWithin(limit: number, count: number, what: string): void {
  if (count > limit) throw new UnreadableDiagram(`has more than ${limit} ${what}`);
}

/** What UML means by a line between two boxes. */
export function arrowsOf(
  [one, other]: readonly [string, string],
  [atOne, atOther]: readonly [Head, Head],
  isDashed: boolean,
): Arrow[] {
  const towards = (head: Head, kind: Arrow['kind']): Arrow[] => [
    ...(atOther === head ? [{ kind, from: one, to: other }] : []),
    ...(atOne === head ? [{ kind, from: other, to: one }] : []),
  ];
  const heads = [atOne, atOther];
  if (heads.includes('triangle')) return towards('triangle', isDashed ? 'implements' : 'extends');
  if (heads.includes('diamond')) {
    return towards('diamond', 'association').map(({ kind, from, to }) => ({
      kind,
      from: to,
      to: from,
    }));
  }
  const kind = isDashed ? 'dependency' : 'association';
  if (heads.includes('arrow')) return towards('arrow', kind);
  return [{ kind, from: one, to: other, isPlain: true }];
}

/** The kind of box that a keyword or a stereotype stands for. */
export function kindIn(words: string): Box['kind'] {
  if (/\binterface\b/i.test(words)) return 'interface';
  if (/\benum(eration)?\b/i.test(words)) return 'enum';
  return /\babstract\b/i.test(words) ? 'abstract class' : 'class';
}
