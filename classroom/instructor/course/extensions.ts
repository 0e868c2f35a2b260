import { UserError } from '../../project/user-error.ts';
import type { Student } from '../results/outcome.ts';
import type { Known } from './folder-names.ts';
import { sureIdsOf, USERNAME } from './git-roster.ts';
import { readList, withId } from './sheet.ts';
import { readDeadline } from './times.ts';

/** Under these, a name is never a submission's own id. */
const OTHER_ID = ['email', 'emailaddress', 'login', 'loginid', 'orgdefinedid'];
/** The first of these that a row fills in is its student. */
const STUDENT = ['id', 'studentid', ...USERNAME, ...OTHER_ID, 'student'];
const DUE = /^(new|extended)?(due|duedate|deadline|until)$|^extension$/;

/** A row of `--extensions`. */
export interface Extension {
  readonly student: string;
  /** That of the column that names them. */
  readonly heading: string;
  readonly time: number;
  /** The file's name and the row's number, for messages. */
  readonly where: string;
}

export function readExtensions(file: string, zone: string): Extension[] {
  const { headings, body, placeOf, cellUnder } = readList(
    file,
    ': student, and due',
    (row) => row.some((cell) => STUDENT.includes(cell)) && row.some((cell) => DUE.test(cell)),
  );
  const [due = '', other] = headings.filter((heading) => DUE.test(heading));
  if (other) throw new UserError(`${file} has two columns that may be the deadline. Rename one.`);
  return body.map((row) => {
    const cell = (heading: string): string => cellUnder(heading, row);
    const [where, heading] = [placeOf(row), STUDENT.find(cell)];
    if (!heading) throw new UserError(`${where}: It names no student.`);
    const { time } = readDeadline(cell(due), where, zone);
    return { student: cell(heading).replace(/^[#@]/, ''), heading, time, where };
  });
}

export interface Extended {
  /** By a submission's id. Of several for it, as a group may have, this is the latest. */
  readonly times: ReadonlyMap<string, number>;
  /** Those that fit no submission, where no gradebook or roster can tell whether that is a slip. */
  readonly strays: readonly Extension[];
}

/** Throws if one fits two students, or nobody of the gradebook or the roster. */
export function whoseExtensions(
  extensions: readonly Extension[],
  students: readonly Student[],
  { gradebook, roster }: Known,
): Extended {
  const rowsOf = new Map(students.map((each) => [each, gradebook?.match(each).people ?? []]));
  const byId = withId(students, ({ id }) => [id]);
  const byOtherId = withId(students, ({ otherIds = [] }) => otherIds);
  const times = new Map<string, number>();
  const strays: Extension[] = [];
  for (const extension of extensions) {
    const { student: id, heading, time, where } = extension;
    const mayBeOwn = !OTHER_ID.includes(heading);
    const entry = mayBeOwn ? roster?.find(id) : undefined;
    // A clone's username may be someone else's login.
    const isUsername = USERNAME.includes(heading) && roster?.isByNumber === false;
    const ids = [...(isUsername ? [] : [id]), ...sureIdsOf(entry)];
    const [person, rival] = new Set(ids.flatMap((each) => gradebook?.named(each) ?? []));
    const own = mayBeOwn ? byId(id) : [];
    const ownRows = own.flatMap((each) => rowsOf.get(each) ?? []);
    const others = person
      ? students.filter((each) => rowsOf.get(each)?.includes(person))
      : (!isUsername && byOtherId(id)) || [];
    const isAnothers = person
      ? ownRows.length > 0 && !ownRows.includes(person)
      : own.length > 0 && others.length > 0 && !own.every((each) => others.includes(each));
    if (rival || isAnothers) {
      throw new UserError(
        `${where}: "${id}" fits two students. Give their address, under the heading "email".`,
      );
    }

    const found = [...own, ...others];
    for (const each of found) times.set(each.id, Math.max(time, times.get(each.id) ?? 0));
    const isListed = entry ?? person ?? roster?.entries.find((each) => each.otherIds.includes(id));
    if (found.length > 0 || isListed) continue;
    if (gradebook || roster) {
      throw new UserError(`${where}: No student has the id, username or address "${id}".`);
    }
    strays.push(extension);
  }
  return { times, strays };
}
