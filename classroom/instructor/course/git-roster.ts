import { UserError } from '../../project/user-error.ts';
import { numberIn, plain, readList, type Row } from './sheet.ts';

// Headings, as `readList` spells them. Of the usernames, the first that a file has counts.
export const USERNAME = [
  'githubusername',
  'githublogin',
  'githubhandle',
  'githubuser',
  'github',
  'gitlabusername',
  'username',
];
/** In place of a username: the number that a download has, where its gradebook doesn't. */
const NUMBER = 'downloadnumber';
const ID =
  /^(orgdefinedid|(student|school|university)?e?mail(address)?|(roster)?identifier|(student|sisuser|canvasuser|integration)?id|(id|student|studentid)number|(sis)?login(id)?)$/;
const FIRST_NAME = ['firstname', 'givenname'];
const LAST_NAME = ['lastname', 'surname', 'familyname'];
const NAME = ['name', 'fullname', 'studentname', 'student', 'rosteridentifier'];

export interface RosterEntry {
  /** Their username. It may be someone else's login, so it never finds a gradebook's row. */
  readonly id: string;
  /** That id is a download's number, and no username. */
  readonly isNumber?: boolean;
  readonly name: string;
  readonly section?: string;
  /** What a gradebook may call them. */
  readonly otherIds: readonly string[];
  /** Those of them that may be someone else's. */
  readonly unsureIds?: readonly string[];
}

/** The students of `--roster`. */
export class Roster {
  private readonly byUsername: ReadonlyMap<string, RosterEntry>;

  constructor(readonly entries: readonly RosterEntry[]) {
    this.byUsername = new Map(entries.map((entry) => [plain(entry.id), entry]));
  }

  get isByNumber(): boolean {
    return this.entries.some(({ isNumber }) => isNumber);
  }

  static read(file: string): Roster {
    const { headings, body, placeOf, cellUnder } = readList(
      file,
      ', with "username" among them',
      (row) => row.some((cell) => cell === NUMBER || USERNAME.includes(cell)),
    );
    const isNumber = headings.includes(NUMBER);
    const [keyHeading = ''] = [NUMBER, ...USERNAME].filter((each) => headings.includes(each));
    // Beside a number, the username is the gradebook's own.
    const isId = (heading = ''): boolean =>
      ID.test(heading) || (isNumber && heading === 'username');
    const idsIn = (row: Row): string[] =>
      row
        .filter((_, column) => isId(headings[column]))
        .flatMap((id) => id.trim().replace(/^#/, '') || []);
    const domain = usualDomain(body.flatMap(idsIn));

    const entries = new Map<string, RosterEntry>();
    for (const row of body) {
      const cell = (names: readonly string[]): string | undefined =>
        names.map((name) => cellUnder(name, row)).find(Boolean);
      const key = cell([keyHeading]);
      const id = isNumber ? numberIn(key)?.toString() : key?.replace(/^@/, '');
      if (id === undefined) continue;
      const ids = idsIn(row);
      const loginOf = (address: string): string => address.replace(/@.*/, '');
      const sure = ids.filter((each) => [undefined, domain].includes(domainOf(each))).map(loginOf);
      const entry = {
        id,
        ...(isNumber && { isNumber }),
        name: [cell(FIRST_NAME), cell(LAST_NAME)].join(' ').trim() || (cell(NAME) ?? id),
        section: cell(['section']),
        otherIds: [...new Set([...ids, ...ids.map(loginOf)])],
        unsureIds: ids.map(loginOf).filter((login) => !sure.includes(login)),
      };
      const earlier = entries.get(plain(id));
      if (earlier && personOf(earlier) !== personOf(entry)) {
        throw new UserError(
          `${placeOf(row)}: ${earlier.name} has the ${isNumber ? 'number' : 'username'} "${id}" too.`,
        );
      }
      entries.set(plain(id), entry);
    }
    return new Roster([...entries.values()]);
  }

  find(username: string): RosterEntry | undefined {
    return this.byUsername.get(plain(username));
  }
}

/** What a gradebook may call a student, less whatever may be someone else's. */
export function sureIdsOf(entry?: RosterEntry): string[] {
  return entry?.otherIds.filter((id) => !entry.unsureIds?.includes(id)) ?? [];
}

function personOf({ name, otherIds }: RosterEntry): string {
  return plain([name, ...otherIds].join());
}

function domainOf(id: string): string | undefined {
  return /@(.+)/.exec(plain(id))?.[1];
}

/** The school's, which most addresses have. What comes before any other need not be a login. */
function usualDomain(ids: readonly string[]): string | undefined {
  const domains = ids.flatMap((id) => domainOf(id) ?? []);
  return [...new Set(domains)].find(
    (domain) => domains.filter((each) => each === domain).length > domains.length / 2,
  );
}
