import { groupBy } from '../../../uml/graph.ts';
import { UserError } from '../../project/user-error.ts';
import type { Person } from './course-system.ts';
import { sureIdsOf, USERNAME, type Roster } from './git-roster.ts';
import { plain, readList, withId } from './sheet.ts';

const GROUP = ['groupname', 'teamname', 'group', 'team'];
/** Under these, a number is never the system's own id. */
const OTHER_ID = ['loginid', 'userid', 'email', 'emailaddress'];
/** These may hold any id, or a username. */
const ANY_ID = ['id', 'studentid', 'student'];
/** The first of these that a row fills in is its student. Canvas's own file has the first three. */
const STUDENT = ['canvasuserid', ...OTHER_ID, ...ANY_ID.slice(0, 2), ...USERNAME, 'student'];

/** "Red team" is "red team", and the clone "red-team". */
export function groupName(name: string): string {
  return plain(name).replaceAll(/[\s_-]+/g, ' ');
}

/** Reads the file of `--groups`, and gives each group's members, by its `groupName`. */
export function readGroups(
  file: string,
  people: readonly Person[],
  roster?: Roster,
): Map<string, Person[]> {
  const { body, placeOf, cellUnder } = readList(file, ': group, and id or username', (row) =>
    [GROUP, STUDENT].every((names) => row.some((cell) => names.includes(cell))),
  );
  const byOwnId = withId(people, ({ id }) => [id]);
  const byOtherId = withId(people, ({ otherIds }) => otherIds);

  function peopleNamed(id: string, heading: string): Person[] {
    const sureIds = sureIdsOf(roster?.find(id));
    const byUsername = sureIds.flatMap((each) => [...byOwnId(each), ...byOtherId(each)]);
    if (USERNAME.includes(heading)) return roster ? byUsername : byOtherId(id);
    const own = OTHER_ID.includes(heading) ? [] : byOwnId(id);
    const byId = own.length > 0 ? own : byOtherId(id);
    return ANY_ID.includes(heading) ? [...byId, ...byUsername] : byId;
  }

  const groupOf = new Map<Person, string>();
  for (const row of body) {
    const cell = (heading = ''): string => heading && cellUnder(heading, row);
    const [group, heading = ''] = [groupName(cell(GROUP.find(cell))), STUDENT.find(cell)];
    if (!group) continue;
    const refuse = (problem: string): UserError => new UserError(`${placeOf(row)}: ${problem}`);
    const id = cell(heading);
    const [person, other] = new Set(peopleNamed(id, heading));
    if (!person) throw refuse(`The gradebook has no student with the id or username "${id}".`);
    if (other) throw refuse(`"${id}" fits both ${person.name} and ${other.name}.`);
    if ((groupOf.get(person) ?? group) !== group) {
      throw refuse(`${person.name} is in another group already.`);
    }
    groupOf.set(person, group);
  }
  return groupBy(groupOf.keys(), (person) => groupOf.get(person) ?? '');
}
