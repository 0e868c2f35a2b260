// Who is in a class: those of this download, and those that its folder knows from earlier ones.
import { addTo } from '../../../uml/graph.ts';
import type { Hold } from '../../grader/hold.ts';
import type { Author } from '../course/authors.ts';
import type { Download } from '../course/download.ts';
import { isSomeones, withoutNumber, type Known } from '../course/folder-names.ts';
import { sureIdsOf } from '../course/git-roster.ts';
import { plain } from '../course/sheet.ts';
import { fileNamesOf } from '../reports/file-names.ts';
import { byName, labelOf } from '../results/outcome.ts';
import type { StudentRecord } from './class-record.ts';

export interface Member extends StudentRecord, Pick<Author, 'age' | 'attempts' | 'clone'> {
  /** Missing if they are not in this download, and so keep the automatic grade that they had. */
  readonly read?: Author['read'];
  /** Doubts about whose work it is. */
  readonly holds: readonly Hold[];
}

export type KnownClass = Known & { readonly needsRoster?: boolean };

export function rosterOf(
  download: Download,
  earlier: readonly StudentRecord[],
  known: KnownClass,
): Member[] {
  const members = joined(download, earlier);
  const ids = new Set(members.map(({ id }) => plain(id)));
  const matches = members
    .map((each) => {
      const { member, usernames } = identified(each, known, ids);
      const { people, doubt } = known.gradebook?.match(member) ?? { people: [] };
      return { member, people, doubt, claims: [...people, ...usernames] };
    })
    .toSorted((a, b) => byName(a.member, b.member));
  const claimants = new Map<unknown, Member[]>();
  for (const { member, claims } of matches) {
    for (const claim of claims) addTo(claimants, claim, member);
  }

  return matches.map(({ member, people, doubt, claims }) => {
    const rivals = [...new Set(claims.flatMap((claim) => claimants.get(claim) ?? []))].filter(
      (other) => other !== member && !wasTakenOut(other, member),
    );
    const holds: Hold[] = rivals.map((other) => ({
      kind: 'same-student',
      reason: `The submission of ${labelOf(other)} is for the same student.`,
      remedy:
        other.read && member.read
          ? 'Take the wrong one out of the download and grade again'
          : 'Grade again with --forget and the id of the wrong one',
      about: other.id,
    }));
    if (doubt) holds.push({ kind: 'name', ...doubt, about: doubt.reason });
    const isLate = member.isLate || people.some((person) => person.isLate);
    const section = people[0]?.section || member.section;
    return { ...member, isLate, section, holds: [...holds, ...member.holds] };
  });
}

function joined({ students, fingerprint }: Download, earlier: readonly StudentRecord[]): Member[] {
  const members = new Map<string, Member>(earlier.map((each) => [each.id, { ...each, holds: [] }]));
  const files = fileNamesOf(
    students.filter(({ id }) => !members.has(id)),
    earlier.map(({ file }) => file),
  );
  for (const student of students) {
    const { id, doubt } = student;
    const before = members.get(id);
    // A file that is named by hand says only the id.
    const name = student.name === id ? (before?.name ?? id) : student.name;
    const from = fingerprint ?? before?.from;
    const downloads = [...new Set([...downloadsOf(before), ...(from ? [from] : [])])];
    const fresh = { file: files.get(id) ?? '', labs: {}, holds: [] };
    members.set(id, { ...fresh, ...before, ...student, name, doubt, from, downloads });
  }
  return [...members.values()];
}

/** Looks up one whom no course system has named. `ids` are those of the whole class. */
function identified(
  member: Member,
  known: KnownClass,
  ids: ReadonlySet<string>,
): { member: Member; usernames: string[] } {
  const { roster, gradebook, prefix } = known;
  const { id, doubt } = member;
  const holds = doubt ? [doubt] : [];
  if (known.needsRoster && (member.uploads || member.name !== id)) {
    const entry = roster?.find(id);
    return { member: { ...member, otherIds: entry && sureIdsOf(entry), holds }, usernames: [] };
  }
  if (member.uploads || (member.name !== id && !member.otherIds)) {
    return { member: { ...member, holds }, usernames: [] };
  }

  const first = withoutNumber(id);
  const isSecond =
    first !== id &&
    (roster || gradebook
      ? !isSomeones(id, known) && isSomeones(first, known)
      : !!prefix && ids.has(plain(first)));
  const owner = isSecond ? first : id;
  const entry = roster?.find(owner);
  // A username that the roster lacks may be someone else's login.
  const otherIds = entry?.otherIds ?? (isSecond ? [first] : roster && []);
  const name = (!isSecond && entry?.name) || id;
  const found = { ...member, name, otherIds, section: entry?.section ?? member.section };

  if (isSecond) {
    const reason = `${id} may be a second copy of the work of ${first}, or someone else's.`;
    const remedy = `If it is someone else's, add them to the ${roster ? 'roster' : 'gradebook'}`;
    holds.push({ kind: 'name', reason, remedy, about: first });
  }
  const [person] = (entry?.unsureIds?.length && gradebook?.match(found).people) || [];
  if (
    person &&
    !gradebook?.match({ ...found, otherIds: sureIdsOf(entry) }).people.includes(person)
  ) {
    const reason = `Only "${entry?.unsureIds?.join('", "')}" leads to the gradebook's ${person.name}, and it may be someone else's login.`;
    const remedy = "Give them their school's address or their id in the roster";
    holds.push({ kind: 'name', reason, remedy, about: person.id });
  }
  return { member: { ...found, holds }, usernames: [plain(owner)] };
}

/** Whether the two were in one download, and the member has since been in a new one without it. */
function wasTakenOut(rival: Member, member: Member): boolean {
  const downloads = downloadsOf(member);
  const together = downloads.indexOf(downloadsOf(rival).at(-1) ?? '');
  return !rival.read && together >= 0 && downloads.indexOf(member.from ?? '') > together;
}

function downloadsOf(student?: StudentRecord): readonly string[] {
  return student?.downloads ?? (student?.from ? [student.from] : []);
}
