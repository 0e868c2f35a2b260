import { UserError } from '../../project/user-error.ts';
import type { Person } from './course-system.ts';
import { cellUnder, isBlank, plain, readSheet, withId, type Row } from './sheet.ts';

const GROUP = ['group_name', 'group name', 'group', 'team'];
/** The first of these that a row fills in is its student. Canvas's own file has the first three. */
const STUDENT = ['canvas_user_id', 'login_id', 'user_id', 'id', 'student id', 'student'];

/** Reads the file of `--groups`, and gives each group's members: by its name, and by each of them. */
export function readGroups(
  file: string,
  people: readonly Person[],
): Map<Person | string, Person[]> {
  const hasOne = (row: Row, names: readonly string[]): boolean =>
    row.some((cell) => names.includes(plain(cell)));
  const sheet = readSheet(file, (rows) =>
    rows.findIndex((row) => hasOne(row, GROUP) && hasOne(row, STUDENT)),
  );
  if (!sheet) throw new UserError(`${file} needs a row of headings: group, id.`);
  const headings = sheet.rows[sheet.top] ?? [];
  const byOwnId = withId(people, ({ id }) => [id]);
  const byOtherId = withId(people, ({ otherIds }) => otherIds);

  const groups = new Map<string, Person[]>();
  const groupOf = new Map<Person, Person[]>();
  for (const [index, row] of sheet.rows.entries()) {
    const filled = (names: readonly string[]): string =>
      names.find((name) => cellUnder(name, row, headings)) ?? '';
    const [group, id] = [GROUP, STUDENT].map(
      (names) => filled(names) && cellUnder(filled(names), row, headings),
    );
    if (index <= sheet.top || isBlank(row) || !group) continue;
    const refuse = (problem: string): UserError =>
      new UserError(`${file}, row ${index + 1}: ${problem}`);
    const own = ['login_id', 'user_id'].includes(filled(STUDENT)) ? [] : byOwnId(id ?? '');
    const [person, other] = own.length > 0 ? own : byOtherId(id ?? '');
    if (!person || other) throw refuse(`The gradebook has no single student with the id "${id}".`);
    const members = groups.get(group) ?? [];
    if (groupOf.get(person) === members) continue;
    if (groupOf.has(person)) throw refuse(`${person.name} is in another group already.`);
    members.push(person);
    groups.set(group, members);
    groupOf.set(person, members);
  }
  return new Map([
    ...groupOf,
    ...[...groups].map(([name, members]): [Person | string, Person[]] => [plain(name), members]),
  ]);
}
