// A folder of clones is named `<classroom>-<assignment>-<username>`, and each part may hold hyphens.
import type { LabNames } from '../../grader/submissions/lab-names.ts';
import { UserError } from '../../project/user-error.ts';
import type { Student } from '../results/outcome.ts';
import { cellUnder, isBlank, plain, readSheet } from './sheet.ts';

const USERNAME = ['username', 'github_username'];
const TEAM = /(?<=-)group-\d+$/i;

/** The students of `--roster`. Each one's id is their username. */
export function readRoster(file: string): Student[] {
  const sheet = readSheet(file, (rows) =>
    rows.findIndex((row) => row.some((cell) => USERNAME.includes(plain(cell)))),
  );
  if (!sheet) throw new UserError(`${file} needs a row of headings, with "username" among them.`);
  const headings = sheet.rows[sheet.top] ?? [];
  const students = new Map<string, Student>();
  for (const [index, row] of sheet.rows.entries()) {
    const cells = (...names: string[]): string[] =>
      names.map((name) => cellUnder(name, row, headings)).filter(Boolean);
    const [id] = cells(...USERNAME);
    if (index <= sheet.top || isBlank(row) || id === undefined) continue;
    const emails = cells('email', 'roster_identifier', 'identifier', 'id');
    const own = [...emails, ...emails.map((email) => email.replace(/@.*/, ''))];
    const student = {
      id,
      name:
        cells('first_name', 'last_name').join(' ') || (cells('name', 'roster_identifier')[0] ?? id),
      isLate: false,
      section: cells('section')[0],
      // A username may be someone else's login, so it counts only where the roster has nothing better.
      otherIds: own.length > 0 ? [...new Set(own)] : [id],
    };
    const earlier = students.get(plain(id));
    if (earlier && earlier.name !== student.name) {
      throw new UserError(
        `${file}, row ${index + 1}: ${earlier.name} has the username "${id}" too.`,
      );
    }
    students.set(plain(id), student);
  }
  return [...students.values()];
}

/** Whose each clone is, by its name. One that ends in no username is left out. */
export function ownersOf(
  clones: readonly string[],
  roster: readonly Student[],
  names: LabNames,
): Map<string, Student> {
  const named = new Map(roster.map((student) => [plain(student.id), student]));
  const readings = clones.map((clone) => {
    const [name, team] = [plain(clone), TEAM.exec(clone)?.[0].toLowerCase()];
    const starts = [0, ...[...name.matchAll(/-/g)].map(({ index }) => index + 1)];
    return starts.flatMap((start) => {
      const end = name.slice(start);
      const owner =
        named.get(end) ?? (end === team ? { id: team, name: team, isLate: false } : undefined);
      return owner ? { prefix: name.slice(0, start), owner } : [];
    });
  });
  const uses = new Map<string, number>();
  for (const { prefix } of readings.flat()) uses.set(prefix, (uses.get(prefix) ?? 0) + 1);
  const usesOf = (prefix: string): number => uses.get(prefix) ?? 0;

  return new Map(
    clones.flatMap((clone, index) => {
      const [best] = (readings[index] ?? []).toSorted(
        (a, b) => usesOf(b.prefix) - usesOf(a.prefix),
      );
      if (!best) return [];
      // Beside cs2-lab10-bo, the clone cs2-lab10-jo-ann is jo-ann's, and not ann's.
      const isAnothers = (prefix: string): boolean =>
        usesOf(prefix) >= usesOf(best.prefix) &&
        prefix !== best.prefix &&
        prefix !== '' &&
        best.prefix.startsWith(prefix) &&
        names.find(prefix)?.lab === names.find(best.prefix)?.lab;
      return [...uses.keys()].some(isAnothers) ? [] : [[clone, best.owner] as const];
    }),
  );
}
