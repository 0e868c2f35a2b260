import { zipSync } from 'fflate';
import type { Entry } from '../../grader/submissions/entry.ts';
import { ARCHIVE } from '../../grader/submissions/unpack.ts';
import { UserError } from '../../project/user-error.ts';
import type { Student } from '../results/outcome.ts';
import type { CourseSystem, Export, KnownClass, Report, Upload } from './course-system.ts';
import { ZIP_OPTIONS } from './feedback.ts';
import { plain, withId, wordsOf, type Sheet } from './sheet.ts';

const ANONYMOUS = /^(?<late>LATE_)?anon_(?<id>[^_]+)_((?<attachment>\d+)_)?(?<file>.+)$/s;
/** What follows a name. A name and a file may hold numbers too, so it may fit in several places. */
const AFTER_NAME =
  /_(?=(?<late>LATE_)?(?<id>\d+)_((?<attachment>\d+)_(?<file>.+)|(?<typed>(text|link)\.html))$)/gs;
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
/** Its title, and then its number. */
const ASSIGNMENT = /^(.*?)\s*\(\d+\)\s*$/s;
const UNGRADABLE = new Map([
  ['ex', 'Excused, so left as they were'],
  ['n/a', 'Not assigned in Canvas, so left as they were'],
]);

export const CANVAS: CourseSystem = {
  name: 'Canvas',
  uploadOf: (top) => readingsOf(top)[0],
  uploadsIn,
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
  { id, uploads = [] }: Student,
  report: Report,
): [string, Uint8Array] | undefined {
  const files = uploads.filter(
    (name) =>
      readingsOf(name).some((each) => each.id === id) &&
      !/_\d+_(text|link)\.html$|anon_[^_]+_(text|link)\.html$/.test(name),
  );
  const [zip, page, text] = [/\.zip$/i, /\.html?$/i, /\.(md|txt|[jt]s)$/i].map((kind) =>
    files.findLast((name) => kind.test(name)),
  );
  const html = Buffer.from(report.html);
  if (zip) return [readable(zip, id), zipSync({ 'report.html': html }, ZIP_OPTIONS)];
  if (page) return [readable(page, id), html];
  return text === undefined ? undefined : [readable(text, id), Buffer.from(report.text())];
}

/**
 * Canvas splits a name at each `_`. It takes the first two numbers for the ids, and drops the file
 * if the last part begins with "link".
 */
function readable(upload: string, id: string): string {
  const { name = '' } = readingsOf(upload).find((each) => each.id === id) ?? {};
  const start = upload.startsWith(name) ? name.replaceAll(/_(?=\d)|(?<=\d)_/g, '-') : '';
  return (start + upload.slice(start.length)).replace(/_(?=link[^_]*$)/, '_report-');
}

/** Each way to read `<name>[_LATE]_<user id>_<attachment id>_<file>`. */
function readingsOf(top: string): Upload[] {
  const anonymous = ANONYMOUS.exec(top)?.groups;
  const all: Record<string, string | undefined>[] = anonymous
    ? [{ name: 'anon', ...anonymous }]
    : [...top.matchAll(AFTER_NAME)].map(({ index, groups }) => ({
        name: top.slice(0, index),
        ...groups,
      }));
  // Canvas writes a name in lower case, so the word LATE is never part of one.
  return all
    .filter(({ name = '' }) => !/_LATE(_|$)/.test(name))
    .map(({ id = '', name = '', typed = '', file = typed, attachment, late }) => {
      // Two zips may have one name, and only Canvas's number tells them apart.
      const own = ARCHIVE.test(file)
        ? `${attachment}/${file}`
        : file.replace(/^(readme)-\d+/i, '$1');
      return { id, name, isLate: !!late, file: own, serial: Number(attachment) || undefined };
    });
}

/** Of several readings, one counts if it alone has a known name with its id, or an id of the gradebook. */
async function uploadsIn(
  entries: readonly Entry[],
  { names = new Map(), gradebook }: KnownClass,
): Promise<(top: string) => Upload | undefined> {
  const keyOf = (id: string, name: string): string => `${id} ${wordsOf(name).join('')}`;
  const certain = entries
    .map(({ path }) => readingsOf(path.replace(/\/.*/s, '')))
    .flatMap((readings) => (readings.length === 1 ? readings : []));
  const known = new Set([
    ...[...names].map(([id, name]) => keyOf(id, name)),
    ...certain.map(({ id, name }) => keyOf(id, name)),
    ...[...(gradebook?.groups ?? [])].flatMap(([name, all]) =>
      all.map(({ id }) => keyOf(id, name)),
    ),
  ]);
  return (top) => {
    const readings = readingsOf(top);
    const idsOf = (some: Upload[]): string[] => [...new Set(some.map(({ id }) => id))];
    const [first] = readings;
    const [exact] =
      [
        readings.filter(({ id, name }) => known.has(keyOf(id, name))),
        readings.filter(({ id }) => gradebook?.names.has(id)),
        readings,
      ].find((some) => idsOf(some).length === 1) ?? [];
    if (exact || !first) return exact;
    // It goes under an id that is nobody's, so that no release can put it in a row.
    const id = `${first.name}_${first.id}`;
    const reason = `The name ${top} fits the user ids ${idsOf(readings).join(' and ')}.`;
    const remedy = gradebook
      ? "Name the group and its members in --groups, or rename the file to begin with its student's name"
      : 'Give --gradebook';
    const doubt = { kind: 'name', reason, remedy };
    return { ...first, id, name: id, isLate: false, serial: undefined, doubt };
  };
}

function open({ rows, headings, body, cellUnder }: Sheet): Export {
  const isSplit = plain(headings[0]) === 'lastname';
  const people = body.flatMap((row) => {
    const id = cellUnder('id', row);
    const otherIds = OTHER_IDS.map((heading) => cellUnder(heading, row));
    const section = cellUnder('section', row);
    return id ? { row, id, otherIds, section, name: row.slice(0, isSplit ? 2 : 1).join(', ') } : [];
  });
  const named = withId(people, ({ id }) => [id]);
  return {
    people,
    titleOf: (heading) => ASSIGNMENT.exec(heading)?.[1],
    maximumOf: (column) => rows.find(([cell]) => plain(cell) === 'points possible')?.[column],
    match({ id, name }) {
      if (name !== 'anon' || named(id).some((person) => plain(person.name) === 'anon')) {
        return { people: named(id) };
      }
      throw new UserError(
        "This is an anonymous Canvas download. Its ids are not the gradebook's, so it can't fill one. Grade it without --gradebook; or post the grades in Canvas, which shows the names, and grade a new download into a new folder.",
      );
    },
    refusal: ({ row }, column) => UNGRADABLE.get(plain(row[column])),
    // Canvas takes every cell that differs for a change, a blank too.
    columnsFor: (column) =>
      [...headings.keys()].filter(
        (index) => index === column || IDENTITY.includes(plain(headings[index])),
      ),
  };
}
