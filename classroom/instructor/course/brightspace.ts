import { zipSync } from 'fflate';
import type { Student } from '../results/outcome.ts';
import type { CourseSystem, Export, Match, Upload } from './course-system.ts';
import { ZIP_OPTIONS } from './feedback.ts';
import { columnsUnder, csvText, numberIn, plain, withId, type Sheet } from './sheet.ts';
import { stampOf } from './times.ts';

/** `<n>-<m> - <name> - <date> <time>`, as a folder or before ` - <file>`. */
const UPLOAD =
  /^(?<start>(?<id>\d+)-\d+ - (?<name>.+?) - (?<day>\w{3} \d\d?, \d{4}) (?<hour>\d\d?)[:_]?(?<minute>\d\d)\s(?<half>[AP]M))( - (?<file>.+))?$/s;
const GRADE = /^(?<title>.+) Points Grade\s*(<.*>)?$/i;
const IDS = ['username', 'orgdefinedid'];
const END = 'end-of-line indicator';

export const BRIGHTSPACE: CourseSystem = {
  name: 'Brightspace',
  needsRoster: true,
  uploadOf(top): Upload | undefined {
    const { id = '', name = '', day, hour, minute, half, file = '' } = partsOf(top);
    const attempt = stampOf(`${day} ${hour}:${minute} ${half}`, 'MMM d, yyyy h:mm a');
    return attempt ? { id, name, isLate: false, file, attempt } : undefined;
  },
  findHeadings: (rows) =>
    rows.findIndex(
      (row) => row.map(plain).includes(END) && row.some((cell) => IDS.includes(plain(cell))),
    ),
  open,
  // It is not known to take a page. It does take a zip, as students hand those in.
  feedbackFile({ uploads: [top = ''] = [] }, { html, text }) {
    const { start, file } = partsOf(top);
    const files = { 'report.html': Buffer.from(html), 'report.txt': Buffer.from(text()) };
    return start === undefined
      ? undefined
      : [`${start}${file ? ' - ' : '/'}report.zip`, zipSync(files, ZIP_OPTIONS)];
  },
  whereGradesGo:
    'in Brightspace, under Grades, Import. If the item is linked to the assignment, students see their grades at once.',
  whereFeedbackGoes:
    'in the assignment\'s submissions, with "Add Feedback Files". Each arrives as a draft, for you to publish.',
};

function partsOf(top: string): Record<string, string | undefined> {
  return UPLOAD.exec(top)?.groups ?? {};
}

function open({ headings, body, cellUnder }: Sheet): Export {
  const people = body.flatMap((row) => {
    const cell = (heading: string): string => cellUnder(heading, row);
    const [id, ...ids] = IDS.flatMap((heading) => cell(heading).replace(/^#/, '') || []);
    const [first, last] = [cell('first name'), cell('last name')];
    const spellings = first || last ? [`${first} ${last}`, `${last}, ${first}`] : [];
    const name = spellings[0] ? `${spellings[0]} (${id})` : `${id}`;
    return id ? { row, id, otherIds: [...ids, cell('email')], name, spellings } : [];
  });
  const named = withId(people, ({ spellings }) => spellings.map(spelling), false);
  const maximumOf = (column: number): string | undefined =>
    /MaxPoints:([\d.,]+)/i.exec(headings[column] ?? '')?.[1];

  /** The download's numbers are in no gradebook, so only a name can lead to a row. */
  function match({ id, name }: Student): Match {
    const found = named(spelling(name));
    if (found.length === 1) return { people: found };
    const reason = `The gradebook has ${found.length || 'no'} students called "${name}".`;
    const remedy = people.some(({ spellings }) => spellings.length > 0)
      ? `Give --roster a CSV file with the columns "download number" and "username", and a row for ${id}`
      : 'Export the gradebook again, with First Name and Last Name';
    return { people: [], doubt: { reason, remedy } };
  }

  return {
    people,
    titleOf: (heading) => GRADE.exec(heading.trim())?.groups?.title,
    maximumOf,
    match,
    refusal: (_, column, score) =>
      score > (numberIn(maximumOf(column)) ?? Infinity)
        ? 'Above the maximum, which Brightspace may cap, so enter these by hand'
        : undefined,
    // A column that it doesn't know can make a new item, and what a blank does is not known.
    columnsFor: (column) => [
      ...columnsUnder(IDS, headings),
      column,
      headings.map(plain).indexOf(END),
    ],
    textOf: (filled) => csvText(filled),
  };
}

function spelling(name: string): string {
  return plain(name).replaceAll(/\s+/g, ' ');
}
