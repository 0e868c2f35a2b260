import { UserError } from '../../project/user-error.ts';
import { isBlank, numberIn, plain, readSheet, type Row } from './sheet.ts';

// Headings, as `bareHeading` spells them. Of the usernames, the first that a file has counts.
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
    const sheet = readSheet(file, (rows) =>
      rows.findIndex((row) =>
        row.some((cell) => [...USERNAME, NUMBER].includes(bareHeading(cell))),
      ),
    );
    if (!sheet) throw new UserError(`${file} needs a row of headings, with "username" among them.`);
    const headings = (sheet.rows[sheet.top] ?? []).map(bareHeading);
    const isNumber = headings.includes(NUMBER);
    const usernames = [NUMBER, ...USERNAME]
      .filter((heading) => headings.includes(heading))
      .slice(0, 1);
    // Beside a number, the username is the gradebook's own.
    const isId = (heading = ''): boolean =>
      ID.test(heading) || (isNumber && heading === 'username');
    const idsIn = (row: Row): string[] =>
      row
        .filter((_, column) => isId(headings[column]))
        .flatMap((id) => id.trim().replace(/^#/, '') || []);
    const domain = usualDomain(sheet.rows.slice(sheet.top + 1).flatMap(idsIn));

    const entries = new Map<string, RosterEntry>();
    for (const [index, row] of sheet.rows.entries()) {
      const cell = (names: readonly string[]): string | undefined =>
        names.map((name) => row[headings.indexOf(name)]?.trim()).find(Boolean);
      const key = cell(usernames);
      const id = isNumber ? numberIn(key)?.toString() : key?.replace(/^@/, '');
      if (index <= sheet.top || isBlank(row) || id === undefined) continue;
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
          `${file}, row ${index + 1}: ${earlier.name} has the ${isNumber ? 'number' : 'username'} "${id}" too.`,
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

/** "E-mail Address" and "email_address" are one heading. */
export function bareHeading(cell: string): string {
  return plain(cell).replaceAll(/[\s_.:-]/g, '');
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
