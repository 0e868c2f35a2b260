// Who is in a class: those of this download, and those that its folder knows from earlier ones.
import type { Hold } from '../../grader/hold.ts';
import type { Author, Download } from '../course/download.ts';
import type { Gradebook } from '../course/gradebook.ts';
import { plain } from '../course/sheet.ts';
import { fileNamesOf } from '../reports/file-names.ts';
import { byName, labelOf } from '../results/outcome.ts';
import type { StudentRecord } from './class-record.ts';

export interface Member extends StudentRecord {
  /** Missing if they are not in this download, and so keep the automatic grade that they had. */
  readonly read?: Author['read'];
  /** Doubts about whose work it is. */
  readonly holds: readonly Hold[];
}

/** `from` is the download's name. */
export function rosterOf(
  download: Download,
  from: string,
  earlier: readonly StudentRecord[],
  gradebook?: Gradebook,
): Member[] {
  const members = new Map<string, Omit<Member, 'holds'>>(
    earlier.map((student) => [student.id, student]),
  );
  const newcomers = download.students.filter(({ id }) => !members.has(id));
  const files = fileNamesOf(
    newcomers,
    earlier.map(({ file }) => file),
  );
  for (const student of download.students) {
    const known = members.get(student.id) ?? {
      file: files.get(student.id) ?? '',
      labs: {},
      name: student.name,
    };
    // A file that is named by hand says only the id.
    const name = student.name === student.id ? known.name : student.name;
    members.set(student.id, { ...known, ...student, name, from });
  }

  const matches = [...members.values()].toSorted(byName).map((member) => {
    const { people, doubt } = gradebook?.match(member) ?? { people: [] };
    return {
      member,
      people,
      doubt,
      claims: [...people, ...(member.name === member.id ? [plain(member.id)] : [])],
    };
  });
  const claimants = new Map<unknown, Omit<Member, 'holds'>[]>();
  for (const { member, claims } of matches) {
    for (const claim of claims) claimants.set(claim, [...(claimants.get(claim) ?? []), member]);
  }
  return matches.map(({ member, people, doubt, claims }) => {
    // One that the instructor has taken out of this very download is no rival.
    const rivals = [...new Set(claims.flatMap((claim) => claimants.get(claim) ?? []))].filter(
      (other) => other !== member && (other.read || other.from !== from || !member.read),
    );
    const holds: Hold[] = rivals.map((other) => ({
      kind: 'same-student',
      reason: `The submission of ${labelOf(other)} is for the same student.`,
      remedy: 'Take the wrong one out of the download and grade again',
      about: other.id,
    }));
    if (doubt) {
      holds.push({
        kind: 'name',
        reason: doubt,
        remedy: "Give this assignment's own worksheet",
        about: doubt,
      });
    }
    const isLate = member.isLate || people.some((person) => person.isLate);
    return { ...member, isLate, section: people[0]?.section || member.section, holds };
  });
}
