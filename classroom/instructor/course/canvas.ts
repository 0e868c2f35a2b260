import { zipSync } from 'fflate';
import { ARCHIVE } from '../../grader/submissions/unpack.ts';
import { UserError } from '../../project/user-error.ts';
import type { CourseSystem, Export, KnownNames, Report, Upload } from './course-system.ts';
import { ZIP_OPTIONS } from './feedback.ts';
import { cellUnder, plain, withId, wordsOf, type Sheet } from './sheet.ts';

const ANONYMOUS = /^(?<late>LATE_)?anon_(?<id>[^_]+)_((?<attachment>\d+)_)?(?<file>.+)$/s;
const OTHER_IDS = ['sis user id', 'sis login id', 'integration id'];
const IDENTITY = [
  'student',
  'lastname',
  'firstname',
  'id',
  ...OTHER_IDS,
  'root account',
  'section',
];
const ASSIGNMENT_NUMBER = /\s*\(\d+\)\s*$/;
const UNGRADABLE: Record<string, string> = {
  ex: 'Excused, so left as they were',
  'n/a': 'Not assigned in Canvas, so left as they were',
};

export const CANVAS: CourseSystem = {
  name: 'Canvas',
  uploadOf,
  findHeadings: (rows) =>
    rows.findIndex(
      (row) => ['student', 'lastname'].includes(plain(row[0])) && row.map(plain).includes('id'),
    ),
  open,
  feedbackFile,
  whereGradesGo: 'in Canvas, under Grades, Import.',
  whereFeedbackGoes:
    'on the assignment\'s page, with "Re-Upload Submissions". Each upload adds a comment, so do it once.',
};

/** A student gets the file under the name of their own upload, so it must be of that kind. */
function feedbackFile(
  uploads: readonly string[],
  report: Report,
): [string, Uint8Array] | undefined {
  const files = uploads.filter(
    (name) => !/_\d+_(text|link)\.html$|anon_[^_]+_(text|link)\.html$/.test(name),
  );
  const [zip, page, text] = [/\.zip$/i, /\.html?$/i, /\.(md|txt|[jt]s)$/i].map((kind) =>
    files.findLast((name) => kind.test(name)),
  );
  const html = Buffer.from(report.html);
  if (zip) return [readable(zip), zipSync({ 'report.html': html }, ZIP_OPTIONS)];
  if (page) return [readable(page), html];
  return text === undefined ? undefined : [readable(text), Buffer.from(report.text())];
}

/**
 * Canvas splits a name at each `_`. It takes the first two numbers for the ids, and drops the file
 * if the last part begins with "link".
 */
function readable(upload: string): string {
  const { name = '' } = uploadOf(upload) ?? {};
  const start = upload.startsWith(name) ? name.replaceAll(/_(?=\d)|(?<=\d)_/g, '-') : '';
  return (start + upload.slice(start.length)).replace(/_(?=link[^_]*$)/, '_report-');
}

/** `<name>[_LATE]_<user id>_<attachment id>_<file>`, where a name or a file may hold numbers too. */
function uploadOf(top: string, known: KnownNames = new Map()): Upload | undefined {
  const anonymous = ANONYMOUS.exec(top)?.groups;
  const readings = anonymous
    ? [{ name: 'anon', ...anonymous }]
    : [
        ...top.matchAll(
          /_(?=(?<late>LATE_)?(?<id>\d+)_((?<attachment>\d+)_(?<file>.+)|(?<typed>(text|link)\.html))$)/gs,
        ),
      ].map(({ index, groups }) => ({ name: top.slice(0, index), ...groups }));
  const all: Record<string, string | undefined>[] = readings;
  const [first] = all;
  // A group's name may end in a number. An attachment's id is the largest of those in a row.
  const inARow = all.filter(({ name = '' }) => /^(_\d+)*$/.test(name.slice(first?.name?.length)));
  const squashed = (name = ''): string => wordsOf(name).join('');
  const inClass = inARow.filter(({ id = '' }) => known.has(id));
  const likely = inClass.length > 0 ? inClass : inARow;
  const found =
    all.find(({ late }) => late) ??
    all.find(({ id = '', name }) => known.has(id) && squashed(known.get(id)) === squashed(name)) ??
    likely.find(({ typed }) => typed) ??
    likely.toSorted((a, b) => Number(b.attachment) - Number(a.attachment))[0];
  if (!found) return undefined;
  const { id = '', name = '', typed = '', file = typed, attachment, late } = found;
  // Two zips may have one name, and only Canvas's number tells them apart.
  const own = ARCHIVE.test(file) ? `${attachment}/${file}` : file.replace(/^(readme)-\d+/i, '$1');
  return { id, name, isLate: !!late, file: own, serial: Number(attachment) || undefined };
}

function open({ rows, top }: Sheet): Export {
  const headings = rows[top] ?? [];
  const isSplit = plain(headings[0]) === 'lastname';
  const people = rows.slice(top + 1).flatMap((row) => {
    const id = cellUnder('id', row, headings);
    const otherIds = OTHER_IDS.map((heading) => cellUnder(heading, row, headings));
    const section = cellUnder('section', row, headings);
    return id ? { row, id, otherIds, section, name: row.slice(0, isSplit ? 2 : 1).join(', ') } : [];
  });
  const named = withId(people, ({ id }) => [id]);
  return {
    people,
    gradeColumns: headings.flatMap((heading, index) =>
      ASSIGNMENT_NUMBER.test(heading)
        ? { index, title: heading.replace(ASSIGNMENT_NUMBER, '') }
        : [],
    ),
    isOneAssignment: false,
    skipsOldRows: false,
    dropsZeros: false,
    notes: [],
    maximumOf: (column) => rows.find(([cell]) => plain(cell) === 'points possible')?.[column],
    match({ id, name }) {
      if (name !== 'anon' || named(id).some((person) => plain(person.name) === 'anon')) {
        return { people: named(id) };
      }
      throw new UserError(
        "This is an anonymous Canvas download. Its ids are not the gradebook's, so it can't fill one. Grade it without --gradebook; or post the grades in Canvas, which shows the names, and grade a new download into a new folder.",
      );
    },
    refusal: ({ row }, column) => new Map(Object.entries(UNGRADABLE)).get(plain(row[column])),
    // Canvas takes every cell that differs for a change, a blank too.
    columnsFor: (column) =>
      [...headings.keys()].filter(
        (index) => index === column || IDENTITY.includes(plain(headings[index])),
      ),
  };
}
