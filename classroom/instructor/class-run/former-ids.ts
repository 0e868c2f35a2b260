import type { Mark } from '../results/marks.ts';
import type { Student } from '../results/outcome.ts';
import type { Override } from '../results/rulings.ts';
import type { StudentRecord } from './class-record.ts';

/** People's files are never rewritten, so a decision may name a student by an id that they once had. */
export class FormerIds {
  /** The students, and once more under each former id that is nobody's now. */
  readonly named: readonly Student[];
  private readonly ids: ReadonlySet<string>;
  private readonly owners: ReadonlyMap<string, StudentRecord>;

  constructor(students: readonly StudentRecord[]) {
    this.ids = new Set(students.map(({ id }) => id));
    this.owners = new Map(
      students.flatMap((student) =>
        Object.keys(student.formerIds ?? {}).map((id) => [id, student]),
      ),
    );
    const free = [...this.owners].filter(([id]) => !this.ids.has(id));
    this.named = [...students, ...free.map(([id, student]) => ({ ...student, id }))];
  }

  followRow(row: Override): Override {
    const { student, lab, line, points, reason } = row;
    const key = JSON.stringify([line, points, reason]);
    return { ...row, student: this.whose(student, ({ labs }) => key in (labs[lab]?.rows ?? {})) };
  }

  followMark(mark: Mark): Mark {
    if (mark.kind === 'assign') {
      return { ...mark, students: mark.students.map((id) => this.whose(id, () => false)) };
    }
    if (!('student' in mark)) return mark;
    const isAbout = ({ formerIds }: StudentRecord): boolean =>
      formerIds?.[mark.student]?.includes(mark.about?.work ?? '') === true;
    return { ...mark, student: this.whose(mark.student, isAbout) };
  }

  /** If another student has the id now, only what `isAbout` the one who had it goes with them. */
  private whose(id: string, isAbout: (owner: StudentRecord) => boolean): string {
    const owner = this.owners.get(id);
    return owner && (!this.ids.has(id) || isAbout(owner)) ? owner.id : id;
  }
}
