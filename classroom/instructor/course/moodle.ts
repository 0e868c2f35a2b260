import type { Student } from '../results/outcome.ts';
import type { CourseSystem, Export, Match, Person, Upload } from './course-system.ts';
import { columnsUnder, isBlank, numberIn, plain, withId, wordsOf, type Sheet } from './sheet.ts';

/** The number is a participant's or a group's. Those in no group share a folder that has none. */
const FOLDER = /^(?<name>.*?)(_(?<id>\d+))?_assignsubmission_[a-z]+_?(?<file>.*)$/s;
/** 'Participant 123', in any language. */
const PARTICIPANT = /^(\p{L}[^\d,;\t]*)(\d+)$/u;
/** In a status such as 'Submitted for grading - 2 hours 5 mins late'. */
const LATE_BY = /\d+ [a-z]+( \d+ [a-z]+)?(?= late\b)/;

export const MOODLE: CourseSystem = {
  name: 'Moodle',
  uploadOf(top): Upload | undefined {
    const found = FOLDER.exec(top)?.groups;
    const { name = '', id = name, file = '' } = found ?? {};
    return found && { id, name, isLate: false, file };
  },
  findHeadings(rows) {
    const first = rows.findIndex((row) => row.length > 2 && PARTICIPANT.test(plain(row[0])));
    return rows.findLastIndex((row, index) => index < first && !isBlank(row));
  },
  open,
  feedbackFile({ uploads = [] }, { html }) {
    const top = uploads.find((name) => name.includes('_assignsubmission_file')) ?? uploads[0] ?? '';
    const { id, file } = FOLDER.exec(top)?.groups ?? {};
    // A download without folders has the same words before each file's name.
    const start = file ? top.slice(0, -file.length) : `${top}/`;
    // Moodle finds a folder's owner by its number, and the default group has none.
    return id === undefined ? undefined : [`${start}report.html`, Buffer.from(html)];
  },
  whereGradesGo:
    'in the assignment\'s submissions, with "Upload grading worksheet". After the zip, Moodle would skip its rows.',
  whereFeedbackGoes:
    'in the assignment\'s submissions, with "Upload multiple feedback files in a zip". It needs the feedback type "Feedback files".',
};

function open({ headings, body, cellUnder }: Sheet): Export {
  const has = (heading: string): boolean => headings.map(plain).includes(heading);
  const people = body.flatMap((row) => {
    const id = PARTICIPANT.exec(plain(row[0]))?.[2];
    const status = plain(cellUnder('status', row));
    const otherIds = ['id number', 'email address'].map((heading) => cellUnder(heading, row));
    // Blind marking leaves the names out.
    const name = plain(headings[1]) === 'status' ? `${row[0]}` : `${row[1]} (${row[0]})`;
    const facts = {
      isLate: /\blate\b/.test(status),
      lateBy: LATE_BY.exec(status)?.[0],
      isDraft: /\bdraft\b/.test(status),
    };
    const section = cellUnder('group', row);
    return id === undefined ? [] : { row, id, otherIds, name, section, ...facts };
  });
  const named = withId(people, ({ id }) => [id]);
  const maximumOf = (column: number): string | undefined =>
    people
      .map(({ row }) => (has('maximum grade') ? cellUnder('maximum grade', row) : row[column + 1]))
      .find((cell) => numberIn(cell) !== undefined);

  /** In another language than English, the column of groups is known only by what it holds. */
  const groupsOf = ({ row }: Person): string[] =>
    has('status') ? [cellUnder('group', row)] : row.slice(2);
  const inGroup = withId(people, (person) => groupsOf(person).map(spelling), false);

  function match({ id, name }: Student): Match {
    const remedy = "Give this assignment's own worksheet";
    const [person] = named(id);
    const isTheirs = person && spellingsOf(person, groupsOf(person)).includes(spelling(name));
    const members = inGroup(spelling(name));
    if (isTheirs && (members.length === 0 || members.includes(person))) {
      return { people: members.length > 0 ? members : [person] };
    }
    if (members.length > 0) {
      const reason =
        'It is the one submission of everyone who is in no group, and each would get its grade.';
      return { people: members, doubt: id === name ? { reason, remedy } : undefined };
    }
    const reason = `The download calls number ${id} "${name}", but the worksheet has ${person?.name}. It may be a group's number, or another assignment's.`;
    return person ? { people: [person], doubt: { reason, remedy } } : { people: [] };
  }

  return {
    people,
    titleOf: (heading) => (plain(heading) === 'grade' ? heading : undefined),
    isOneAssignment: true,
    blanks: ['-'],
    zeroRisk: 'Enter their 0 by hand, since the import may take it for no grade',
    commentColumns: () => columnsUnder(['feedback comments'], headings).slice(0, 1),
    notes: (changed) => [
      ...(changed > 0
        ? [
            `If you have imported any grades since you downloaded this worksheet, download a fresh one and grade again before you upload. The import would skip the scores that have changed since: up to ${changed}.`,
          ]
        : []),
      ...(has('status')
        ? []
        : ["Lateness and drafts can't be read in this worksheet's language, so none are marked."]),
    ],
    maximumOf,
    match,
    refusal({ row }, column, score) {
      if (has('scale')) return 'Graded on a scale, so Moodle would drop the points';
      if (plain(cellUnder('grade can be changed', row)) === 'no') {
        return 'Locked, so Moodle would drop the grade';
      }
      const isOver = score > (numberIn(maximumOf(column)) ?? Infinity);
      return isOver ? 'Above the maximum, so Moodle would drop the grade' : undefined;
    },
    columnsFor: () => [...headings.keys()],
  };
}

/** What a person's own folder may be called. Moodle 3 puts their group's name before theirs. */
function spellingsOf(
  { row: [identifier = '', name = ''] }: Person,
  groups: readonly string[],
): string[] {
  const blind = PARTICIPANT.exec(identifier.trim())?.[1] ?? '';
  return [name, blind].flatMap((own) =>
    ['', ...groups].map((group) => spelling(`${group} ${own}`)),
  );
}

/** Moodle drops signs from a folder's name, and a site may put the family name first. */
function spelling(name: string): string {
  const words = wordsOf(name);
  const isNumbered = words.some((word) => /\d/.test(word));
  return (isNumbered ? words : words.toSorted()).join(' ');
}
