import { labelOf, type Outcome } from '../class-run/outcome.ts';
import { UserError } from '../../project/user-error.ts';
import type { Download, Student } from './download.ts';
import { chooseColumns, type Column } from './columns.ts';
import { CANVAS, MOODLE, type Format } from './formats.ts';
import type { LabLines } from './overrides.ts';
import { plain, plainId, readSheet, type Sheet } from './sheet.ts';

const EXCUSED = 'ex';
/** Besides the system's own id, a student's folder may be named after one of these. */
const OTHER_IDS = ['sis user id', 'sis login id', 'id number', 'email address'];

type Reason = 'unknown' | 'held' | 'excused' | 'skipped';

export interface Filled {
  readonly text: string;
  /** What the instructor should know about it, a sentence each. */
  readonly notes: readonly string[];
}

/** The instructor's own export from Canvas or Moodle. Only the cells of a grade ever change. */
export class Gradebook {
  private readonly headings: readonly string[];
  /** The indices of the rows that each id may mean. */
  private readonly rowsById = new Map<string, Set<number>>();

  /** `column` is the heading of the last lab's column, where that isn't plain. */
  static read(
    file: string,
    { system }: Download,
    labs: readonly LabLines[],
    column?: string,
  ): Gradebook {
    for (const format of [CANVAS, MOODLE]) {
      const sheet = readSheet(file, format.findHeadings);
      if (!sheet) continue;
      const hasSystemIds = system === 'canvas' || system === 'moodle';
      if (hasSystemIds && system !== format.system) {
        throw new UserError(`${file} is from ${format.title}, but the submissions are not.`);
      }
      const columns = chooseColumns(sheet, format, labs, column);
      return new Gradebook(sheet, format, columns, hasSystemIds ? [] : OTHER_IDS);
    }
    throw new UserError(`${file} is neither a Canvas gradebook nor a Moodle grading worksheet.`);
  }

  private constructor(
    private readonly sheet: Sheet,
    private readonly format: Format,
    private readonly columns: ReadonlyMap<string, Column>,
    otherIds: readonly string[],
  ) {
    this.headings = sheet.rows[sheet.top] ?? [];
    for (const [index, row] of sheet.rows.entries()) {
      const id = index > sheet.top ? format.idOf(row, this.headings) : undefined;
      if (id === undefined) continue;
      const others = row.filter((_, column) => otherIds.includes(plain(this.headings[column])));
      for (const key of [id, ...others].map(plainId).filter(Boolean)) {
        this.rowsById.set(key, (this.rowsById.get(key) ?? new Set<number>()).add(index));
      }
    }
  }

  isLate(student: Student): boolean {
    const row = this.sheet.rows[this.rowOf(student) ?? -1];
    return row !== undefined && this.format.isLate(row, this.headings);
  }

  fill(outcomes: readonly Outcome[]): Filled {
    const rows = this.sheet.rows.map((row) => [...row]);
    const unused = new Set([...this.rowsById.values()].flatMap((indices) => [...indices]));
    const left: Record<Reason, string[]> = { unknown: [], held: [], excused: [], skipped: [] };
    let filled = 0;

    for (const outcome of outcomes) {
      const index = this.rowOf(outcome) ?? -1;
      const row = rows[index];
      const who = labelOf(outcome);
      if (!row) left.unknown.push(who);
      unused.delete(index);
      for (const { lab, score, holds, isAbsent } of outcome.parts) {
        const column = this.columns.get(lab);
        if (!row || column === undefined || isAbsent) continue;
        if (plain(row[column.index]) === EXCUSED) left.excused.push(who);
        else if (holds.length > 0 || score === null) left.held.push(who);
        else {
          row[column.index] = String(score).replace('.', column.decimalMark);
          filled++;
          if (this.format === MOODLE && score > (column.outOf ?? Infinity)) left.skipped.push(who);
        }
      }
    }

    const titles = [...this.columns.values()].map(({ heading }) => `"${heading}"`);
    const lists: [string, string[]][] = [
      ['Held, so left as they were', left.held],
      ['Excused, so left as they were', left.excused],
      ['Above the maximum, which Moodle skips', left.skipped],
      ['Submissions that match no row', left.unknown],
      ['No submission', [...unused].map((index) => this.format.nameOf(rows[index] ?? []))],
    ];
    return {
      text: this.sheet.textWith(rows),
      notes: [
        `Cells filled in under ${titles.join(' and ')}: ${filled}.`,
        ...lists.flatMap(([what, who]) =>
          who[0] ? `${what}: ${[...new Set(who)].join('; ')}.` : [],
        ),
      ],
    };
  }

  private rowOf({ id }: Student): number | undefined {
    const [row, other] = this.rowsById.get(plainId(id)) ?? [];
    return other === undefined ? row : undefined;
  }
}
