// What markers decide. A mark is never edited or removed: a later one replaces it or undoes it,
// by its id. So the markers' files can be put together in any order, and the clock settles nothing.
import * as z from 'zod/mini';
import { addTo, reach } from '../../../uml/graph.ts';

export const MARKS_VERSION = 1;

const id = z.string().check(z.minLength(1), z.maxLength(500));
const text = z.string().check(z.maxLength(10_000));
const points = z.number().check(z.gte(-10_000), z.lte(10_000));

/** Words for a student, and what they add to the score: points, or a percentage of something. */
const wording = { text, amount: points, unit: z.enum(['points', 'score', 'maximum']) };
const whose = { student: id, lab: id };
/** A line of the rubric, or one of the source with its code. */
const where = {
  line: z.optional(id),
  place: z.optional(z.object({ path: z.string(), line: z.int(), code: text })),
};

export const Decision = z.discriminatedUnion('kind', [
  /** What a line earns, or a penalty costs. It takes the place of these `rows` of overrides.csv. */
  z.object({
    kind: z.literal('line'),
    ...whose,
    line: id,
    points,
    text,
    rows: z.optional(z.array(z.string())),
  }),
  z.object({ kind: z.literal('release'), ...whose, holds: z.array(z.string()), text }),
  z.object({ kind: z.literal('comment'), ...whose, ...where, ...wording }),
  z.object({ kind: z.literal('remark'), ...whose, ...where, remark: id }),
  /** The marker has looked at this work. */
  z.object({ kind: z.literal('done'), ...whose }),
  /** What a remark says, for everyone who has it. */
  z.object({ kind: z.literal('wording'), remark: id, ...wording }),
  z.object({ kind: z.literal('assign'), marker: id, students: z.array(id) }),
  /** A step back is no decision of its own, so the next step goes further back. */
  z.object({ kind: z.literal('undo'), mark: id, isStepBack: z.optional(z.boolean()) }),
]);

export const Ties = z.object({
  replaces: z.optional(z.array(id)),
  /** The other marks on this work that the marker had before them. */
  saw: z.optional(z.array(id)),
});

export const Stamp = z.extend(Ties, {
  version: z.literal(MARKS_VERSION),
  id,
  by: id,
  at: z.iso.datetime(),
  /** The fingerprint of the work, and the automatic result that the decision was about. */
  about: z.optional(z.object({ work: z.string(), result: z.optional(z.string()) })),
});

export type Decision = z.infer<typeof Decision>;
export type Mark = Decision & z.infer<typeof Stamp>;
export type StudentMark = Extract<Mark, { student: string }>;
export type Wording = Pick<Extract<Decision, { kind: 'wording' }>, 'text' | 'amount' | 'unit'>;
export type Place = NonNullable<Extract<Decision, { kind: 'comment' }>['place']>;

/** A comment that many students can have. */
export interface Remark extends Wording {
  readonly id: string;
  /** The marks that word it now. */
  readonly wordings: readonly Extract<Mark, { kind: 'wording' }>[];
  /** Markers have changed it in different ways, neither knowing of the other. */
  readonly isDisputed: boolean;
}

/** Every class has this remark. */
export const UNLISTED_BUG: Remark = {
  id: 'unlisted-bug',
  text: "A bug that the README doesn't list",
  amount: -3,
  unit: 'points',
  wordings: [],
  isDisputed: false,
};

/** All the markers' marks, and which of them stand. */
export class Marks {
  /** Oldest first. */
  readonly all: readonly Mark[];
  readonly remarks: ReadonlyMap<string, Remark>;
  /** Who is to mark each student, by their id. */
  readonly assigned = new Map<string, string>();
  readonly byStudent = new Map<string, StudentMark[]>();
  private readonly byId: ReadonlyMap<string, Mark>;
  private readonly undos = new Map<string, Mark[]>();
  private readonly replaced: ReadonlySet<string>;

  /** A mark that is in two copies of a file counts once. */
  constructor(marks: readonly Mark[]) {
    this.byId = new Map(marks.map((mark) => [mark.id, mark]));
    this.all = [...this.byId.values()].toSorted((a, b) => Date.parse(a.at) - Date.parse(b.at));
    for (const mark of this.all) {
      if (mark.kind === 'undo') addTo(this.undos, mark.mark, mark);
      if ('student' in mark) addTo(this.byStudent, mark.student, mark);
    }
    const kept = this.all.filter((mark) => this.undosOf(mark).length === 0);
    this.replaced = reach(
      kept.flatMap(({ replaces = [] }) => replaces),
      (mark) => this.get(mark)?.replaces ?? [],
    );

    const wordings = new Map<string, Remark['wordings'][number][]>();
    for (const mark of this.all.filter((each) => this.stands(each))) {
      if (mark.kind === 'wording') addTo(wordings, mark.remark, mark);
      if (mark.kind !== 'assign') continue;
      for (const student of mark.students) this.assigned.set(student, mark.marker);
    }
    // A remark keeps its place, and so its key, when it is changed.
    const ids = this.all.flatMap((mark) => (mark.kind === 'wording' ? mark.remark : []));
    this.remarks = new Map([
      [UNLISTED_BUG.id, UNLISTED_BUG],
      ...ids.flatMap((remark) => remarkOf(remark, wordings.get(remark) ?? [])),
    ]);
  }

  get(mark: string): Mark | undefined {
    return this.byId.get(mark);
  }

  /** Those that no longer stand too. */
  about(student: string): readonly StudentMark[] {
    return this.byStudent.get(student) ?? [];
  }

  stands(mark: Mark): boolean {
    return !this.replaced.has(mark.id) && this.undosOf(mark).length === 0;
  }

  /** The marks that undo this one, less those that are undone themselves. */
  undosOf(mark: Mark): Mark[] {
    return (this.undos.get(mark.id) ?? []).filter((undo) => this.undosOf(undo).length === 0);
  }

  /** What a marker last decided about a student, all by one click. To take a mark back is a decision too. */
  lastOf(marker: string, student: string): Mark[] {
    const withUndos = (mark: Mark): Mark[] => [
      mark,
      ...(this.undos.get(mark.id) ?? []).flatMap(withUndos),
    ];
    const own = this.about(student)
      .flatMap(withUndos)
      .filter((mark) => mark.by === marker && this.undosOf(mark).length === 0)
      .filter((mark) => mark.kind !== 'undo' || !mark.isStepBack);
    const last = Math.max(...own.map(({ at }) => Date.parse(at)));
    return own.filter(({ at }) => Date.parse(at) === last);
  }
}

function remarkOf(remark: string, wordings: Remark['wordings']): [string, Remark][] {
  const [first] = wordings;
  if (!first) return [];
  const isDisputed = wordings.some(
    (other) =>
      other.text !== first.text || other.amount !== first.amount || other.unit !== first.unit,
  );
  const { amount, unit } = first;
  return [[remark, { id: remark, text: first.text, amount, unit, wordings, isDisputed }]];
}
