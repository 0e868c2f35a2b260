import { UserError } from '../../project/user-error.ts';
import type { LabLines, Outcome, Student } from '../results/outcome.ts';
import { chooseColumns } from './columns.ts';
import type { CourseSystem, Export, Match, Person } from './course-system.ts';
import { Filling, type Written } from './filling.ts';
import type { Roster } from './git-roster.ts';
import { groupName, readGroups } from './groups.ts';
import { numberIn, readSheet, withId, type Sheet } from './sheet.ts';
import { BY_HEADINGS } from './systems.ts';

export interface GradebookOptions {
  /** The heading of the last lab's column, where that isn't plain. */
  readonly column?: string;
  /** Whether the labs that the last one builds on are filled in too. */
  readonly fillsBasic?: boolean;
  /** Each lab's column, if an earlier run has chosen them in this very file. */
  readonly columns?: readonly (readonly [lab: string, index: number])[];
  /** The path of a CSV file that says who works with whom. */
  readonly groups?: string;
  /** With it, that file may name students by their usernames. */
  readonly roster?: Roster;
  /** Whether to write over a grade that came from elsewhere. */
  readonly replace?: boolean;
}

interface Filled extends Pick<Filling, 'written' | 'lacking'> {
  /** The text of a file to import, by lab. */
  readonly files: ReadonlyMap<string, string>;
  /** What the instructor should know about them, a sentence each. */
  readonly notes: readonly string[];
}

/** The instructor's own export from a course system, and the files that go back into it. */
export class Gradebook {
  /** The people who have this among their ids. */
  readonly named: (id: string) => Person[];
  /** Each group's members, by its name. */
  readonly groups: ReadonlyMap<string, Person[]>;
  private readonly exported: Export;

  static read(file: string, options: GradebookOptions = {}): Gradebook {
    for (const system of BY_HEADINGS) {
      const sheet = readSheet(file, system.findHeadings);
      if (sheet) return new Gradebook(system, sheet, options);
    }
    throw new UserError(
      `${file} is neither a gradebook of Canvas, Brightspace or Blackboard, nor a Moodle grading worksheet.`,
    );
  }

  private constructor(
    readonly system: CourseSystem,
    readonly sheet: Sheet,
    private readonly options: GradebookOptions,
  ) {
    this.exported = system.open(sheet);
    const { people } = this.exported;
    this.named = withId(people, ({ id, otherIds }) => [id, ...otherIds]);
    const { groups, roster } = options;
    this.groups = groups === undefined ? new Map() : readGroups(groups, people, roster);
  }

  /** By id. */
  get names(): Map<string, string> {
    return new Map(this.exported.people.map(({ id, name }) => [id, name]));
  }

  /** Whether a folder with exactly this name would be some student's or group's. */
  has(id: string): boolean {
    return this.named(id).length > 0 || this.hasGroup(id);
  }

  hasGroup(name: string): boolean {
    return this.groups.has(groupName(name));
  }

  /** Whose grade a submission's is. One that is named by hand has no name but its id, and may be a group's. */
  match(student: Student): Match {
    const { id, name, uploads, otherIds = name === id && !uploads ? [id] : undefined } = student;
    const found = [...new Set(otherIds?.flatMap(this.named) ?? [])];
    if (found.length > 1) return { people: [] };
    const group = [id, ...(otherIds ?? [])]
      .map((each) => this.groups.get(groupName(each)))
      .find(Boolean);
    const { people, doubt } = otherIds
      ? { people: found.length > 0 ? found : (group ?? []), doubt: undefined }
      : this.exported.match(student);
    const teams = [...this.groups.values()];
    const partners = people.flatMap((one) => teams.find((team) => team.includes(one)) ?? one);
    return { people: [...new Set(partners)], doubt };
  }

  /** Throws unless the last lab has a column. */
  columnsOf(labs: readonly LabLines[]): Map<string, number> {
    const { sheet, exported, options } = this;
    return new Map(options.columns ?? chooseColumns(sheet.headings, exported, labs, options));
  }

  /** The ids of the labs for which an import may lose a 0, as the student's row doesn't have it yet. */
  zeroDroppedIn(labs: readonly LabLines[], student: Student): string[] {
    if (!this.exported.zeroRisk) return [];
    const { people } = this.match(student);
    return [...this.columnsOf(labs)]
      .filter(([, column]) => people.some(({ row }) => numberIn(row[column]) !== 0))
      .map(([lab]) => lab);
  }

  /** Each lab gets a file of its own, with only the rows that get a grade. So an import undoes nothing. */
  fill(labs: readonly LabLines[], outcomes: readonly Outcome[], earlier: Written = {}): Filled {
    const filling = new Filling(this.exported, this.sheet.headings, earlier, this.options.replace);
    const matches = new Map(outcomes.map((outcome) => [outcome, this.match(outcome).people]));
    const files = [...this.columnsOf(labs)].map(([lab, column]) => {
      const rows = filling.rowsFor(lab, column, matches);
      return [lab, this.exported.textOf?.(rows) ?? this.sheet.textWith(rows)] as const;
    });
    const { written, lacking } = filling;
    return { files: new Map(files), notes: filling.notes(matches), written, lacking };
  }
}
