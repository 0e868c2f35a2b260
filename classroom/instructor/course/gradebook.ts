import { UserError } from '../../project/user-error.ts';
import { labelOf, type LabLines, type Outcome, type Student } from '../results/outcome.ts';
import { chooseColumns } from './columns.ts';
import type { CourseSystem, Export, KnownNames, Match, Person } from './course-system.ts';
import { readGroups } from './groups.ts';
import { SYSTEMS } from './layout.ts';
import { numberIn, plain, readSheet, withId, type Sheet } from './sheet.ts';

export interface GradebookOptions {
  /** The heading of the last lab's column, where that isn't plain. */
  readonly column?: string;
  /** The path of a CSV file that says who works with whom. */
  readonly groups?: string;
  /** Whether to write over a grade that came from elsewhere. */
  readonly replace?: boolean;
}

/** The scores that a folder has given out, oldest first, by a key of `cellKey`. */
export type Written = Readonly<Record<string, readonly number[]>>;

export interface Filled {
  /** The text of a file to import, by lab. */
  readonly files: ReadonlyMap<string, string>;
  /** What the instructor should know about them, a sentence each. */
  readonly notes: readonly string[];
  readonly written: Written;
}

export function cellKey(lab: string, student: string, heading = ''): string {
  return JSON.stringify([lab, student, heading]);
}

/** The instructor's own export from a course system, and the files that go back into it. */
export class Gradebook {
  private readonly exported: Export;
  private readonly named: (id: string) => Person[];
  private readonly groups: ReadonlyMap<Person, Person[]>;

  static read(file: string, options: GradebookOptions = {}): Gradebook {
    for (const system of SYSTEMS) {
      const sheet = readSheet(file, system.findHeadings);
      if (sheet) return new Gradebook(system, sheet, options);
    }
    throw new UserError(`${file} is neither a Canvas gradebook nor a Moodle grading worksheet.`);
  }

  private constructor(
    readonly system: CourseSystem,
    private readonly sheet: Sheet,
    private readonly options: GradebookOptions,
  ) {
    this.exported = system.open(sheet);
    const { people } = this.exported;
    this.named = withId(people, ({ id, otherIds }) => [id, ...otherIds]);
    this.groups = options.groups === undefined ? new Map() : readGroups(options.groups, people);
  }

  get names(): KnownNames {
    return new Map(this.exported.people.map(({ id, name }) => [id, name]));
  }

  /** Whose grade a submission's is. One that is named by hand has no name but its id. */
  match(student: Student): Match {
    const found = student.name === student.id ? this.named(student.id) : [];
    if (found.length > 1) return { people: [] };
    const isByHand =
      found.length > 0 || (student.name === student.id && !this.exported.isOneAssignment);
    const { people, doubt } = isByHand
      ? { people: found, doubt: undefined }
      : this.exported.match(student);
    const partners = people.flatMap((person) => this.groups.get(person) ?? [person]);
    return { people: [...new Set(partners)], doubt };
  }

  /** Throws unless the last lab has a column. */
  columnsOf(labs: readonly LabLines[]): Map<string, number> {
    const headings = this.sheet.rows[this.sheet.top] ?? [];
    return chooseColumns(headings, this.exported, labs, this.options.column);
  }

  /** Each lab gets a file of its own, with only the rows that get a grade. An import then undoes nothing. */
  fill(labs: readonly LabLines[], outcomes: readonly Outcome[], earlier: Written = {}): Filled {
    const { exported, sheet } = this;
    const lists = new Map<string, Set<string>>();
    const list = (what: string, who: string): void =>
      void lists.set(what, (lists.get(what) ?? new Set<string>()).add(who));
    const matches = new Map(outcomes.map((outcome) => [outcome, this.match(outcome).people]));
    const [files, counts, written] = [new Map<string, string>(), [] as string[], { ...earlier }];

    for (const [lab, column] of this.columnsOf(labs)) {
      const headings = sheet.rows[sheet.top] ?? [];
      const heading = headings[column]?.trim() ?? '';
      const decimalMark = exported.maximumOf(column)?.includes(',') ? ',' : '.';
      const claims = new Map<Person, { outcome: Outcome; score: number }[]>();
      for (const [outcome, people] of matches) {
        const part = outcome.parts.find((each) => each.lab === lab);
        if (!part || part.isAbsent || people.length === 0) continue;
        const { score, holds } = part;
        if (holds.length > 0 || score === null) {
          list('Held, so left as they were', labelOf(outcome));
        } else {
          for (const person of people) {
            claims.set(person, [...(claims.get(person) ?? []), { outcome, score }]);
          }
        }
      }

      const rows = [headings];
      let count = 0;
      for (const person of exported.people) {
        const [claim, rival] = claims.get(person) ?? [];
        if (!claim) continue;
        const { outcome, score } = claim;
        const who = matches.get(outcome)?.length === 1 ? labelOf(outcome) : person.name;
        const cell = person.row[column]?.trim() ?? '';
        const key = cellKey(lab, `${outcome.id} for ${person.id}`, heading);
        const ours = earlier[key] ?? earlier[cellKey(lab, outcome.id)] ?? [];
        const seen = ours.lastIndexOf(numberIn(cell) ?? NaN);
        const isFree = ['', '-'].includes(plain(cell)) || numberIn(cell) === score || seen >= 0;
        const refusal = rival
          ? 'Two submissions were released for one row, so it is left as it was'
          : exported.refusal(person, column, score);
        if (refusal) {
          list(refusal, rival ? person.name : who);
          continue;
        }
        if (!isFree && !this.options.replace) {
          list(
            `Under "${heading}", a grade that this folder didn't write is left as it was (--replace writes over it)`,
            `${who} has ${cell}, not ${score}`,
          );
          continue;
        }
        rows.push(
          headings.map((_, index) =>
            index === column ? String(score).replace('.', decimalMark) : (person.row[index] ?? ''),
          ),
        );
        // Once the export shows a score, any before it that comes back is someone's own doing.
        const since = numberIn(cell) === score ? [] : ours.slice(Math.max(0, seen));
        written[key] = since.at(-1) === score ? since : [...since, score];
        const unseen = since.slice(seen < 0 ? 0 : 1);
        if (exported.skipsOldRows && unseen.some((other) => other !== score)) {
          list(
            `Regraded since this worksheet was downloaded. If you have imported a grade for them, ${this.system.name} skips the new one: download a fresh worksheet, and grade again`,
            who,
          );
        } else count++;
        if (person.isDraft) list('Graded, though still a draft', who);
      }
      const kept = exported.columnsFor(column);
      files.set(lab, sheet.textWith(rows.map((row) => kept.map((index) => row[index] ?? ''))));
      counts.push(`Cells filled in under "${heading}": ${count}.`);
    }

    const claimed = new Set([...matches.values()].flat());
    for (const [outcome, people] of matches) {
      if (people.length === 0) list('Submissions that match no single row', labelOf(outcome));
    }
    for (const person of exported.people) {
      if (!claimed.has(person)) list('No submission', person.name);
    }
    const notes = [...lists].map(([what, who]) => `${what}: ${[...who].join('; ')}.`);
    return { files, notes: [...counts, ...notes, ...exported.notes], written };
  }
}
