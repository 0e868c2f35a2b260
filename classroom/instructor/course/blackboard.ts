import type { Entry } from '../../grader/submissions/entry.ts';
import { MB } from '../../grader/submissions/unpack.ts';
import { textOf } from '../../project/text.ts';
import type { CourseSystem, Export, KnownClass, Upload } from './course-system.ts';
import { BOM, columnsUnder, csvText, plain, withId, type Sheet } from './sheet.ts';
import { stampOf } from './times.ts';

/** `<assignment>_<username>_attempt_<time>`, and then `_<file>` or a receipt's `.txt`. "attempt" is translated. */
const UPLOAD =
  /^(?<start>(?<owner>.+?_.+?)_[^_\d]+_(?<time>\d{4}(-\d\d){5}))(_(?<file>.+)|\.txt)$/s;
const GRADE = /^(?<title>.+?)\s*(\[(?<about>[^[]*)\]\s*)?\|\d+$/s;
const IDENTITY = ['last name', 'first name', 'username'];
/** What follows the grades in an export of one column. */
const COMMENTS = ['grading notes', 'notes format', 'feedback to learner', 'feedback format'];

interface Receipt {
  readonly username: string;
  readonly name: string;
  /** What the student called each file, by its name in the download. */
  readonly originals: ReadonlyMap<string, string>;
}

export const BLACKBOARD: CourseSystem = {
  name: 'Blackboard',
  uploadOf,
  uploadsIn,
  findHeadings: (rows) =>
    rows.findIndex(
      (row) => row.map(plain).includes('username') && row.some((cell) => GRADE.test(cell.trim())),
    ),
  open,
  feedbackFile: ({ id }, { html }) => [`${id}.html`, Buffer.from(html)],
  whereGradesGo: 'in Blackboard\'s gradebook, with "Upload".',
  whereFeedbackGoes:
    'Blackboard takes no such zip. Unzip it, and attach each report to the attempt of the student with that username.',
};

function partsOf(top: string): Record<string, string | undefined> {
  return UPLOAD.exec(top)?.groups ?? {};
}

/** Both an assignment and a username may hold `_`, so a name alone may not say whose it is. */
function uploadOf(top: string): Upload | undefined {
  const { owner = '', time = '', file } = partsOf(top);
  const attempt = stampOf(time, 'yyyy-MM-dd-HH-mm-ss');
  if (!attempt) return undefined;
  const [, username = '', more] = owner.split('_');
  const id = more === undefined ? username : owner;
  const doubt = {
    kind: 'name',
    reason: `No receipt says where the username begins in ${owner}.`,
    remedy: 'Grade it in a folder with its receipt, the .txt file of that attempt',
  };
  const upload = { id, name: id, isLate: false, file: file ?? '', isReceipt: !file, attempt };
  return more === undefined ? upload : { ...upload, doubt };
}

async function uploadsIn(
  entries: readonly Entry[],
  known: KnownClass,
): Promise<(top: string) => Upload | undefined> {
  const receipts = new Map<string, Receipt>();
  for (const entry of entries) {
    if (!uploadOf(entry.path)?.isReceipt || entry.size() > MB) continue;
    const receipt = receiptIn(textOf(await entry.read()));
    const owner = plain(partsOf(entry.path).owner);
    if (receipt && owner.endsWith(`_${plain(receipt.username)}`)) receipts.set(entry.path, receipt);
  }
  const assignments = new Set(
    [...receipts].map(([path, { username }]) => partsOf(path).owner?.slice(0, -username.length)),
  );

  return (top) => {
    const { start, owner = '' } = partsOf(top);
    // A file whose name was mangled is known only by the one receipt that lists it.
    const [path = '', other] = start
      ? [`${start}.txt`]
      : [...receipts].flatMap(([each, { originals }]) => (originals.has(top) ? each : []));
    const [receipt, upload] = [receipts.get(path), uploadOf(start ? top : path)];
    if (!upload || other) return undefined;
    if (receipt) {
      const { username: id, name, originals } = receipt;
      const file = originals.get(top) ?? upload.file;
      return { ...upload, id, name, file, isReceipt: top === path, doubt: undefined };
    }
    const [assignment, rival] = [...assignments].filter((each) => each && owner.startsWith(each));
    if (!assignment || rival) return upload;
    const id = owner.slice(assignment.length);
    return { ...upload, id, name: known.names?.get(id) ?? id, doubt: undefined };
  };
}

/** Its labels are translated, so it is read by the order of its lines. */
function receiptIn(text: string): Receipt | undefined {
  const values = text
    .trim()
    .split(/[\r\n]+/)
    .filter((line) => line.trim())
    .map((line) => /^[^:]+: ?(.*)$/.exec(line)?.[1]?.trim());
  const [, name, username] = /^(.*?)\s*\(([^()/\\]+)\)$/.exec(values[0] ?? '') ?? [];
  const originals = new Map<string, string>();
  // The pairs at its end begin after the heading "Files:", which has no value.
  for (let end = values.length; values[end - 1] && values[end - 2]; end -= 2) {
    const [original = '', stored = ''] = values.slice(end - 2, end);
    originals.set(stored.normalize(), original.replace(/^.*[/\\]/, ''));
  }
  return username ? { username, name: name || username, originals } : undefined;
}

function open({ headings, body, cellUnder }: Sheet): Export {
  const people = body.flatMap((row) => {
    const [last, first, id] = IDENTITY.map((heading) => cellUnder(heading, row));
    const name = `${first} ${last}`.trim() || `${id}`;
    return id ? { row, id, otherIds: [cellUnder('student id', row)], name } : [];
  });
  const named = withId(people, ({ id }) => [plain(id)], false);
  const aboutOf = (column: number): string =>
    GRADE.exec(headings[column]?.trim() ?? '')?.groups?.about ?? '';
  const commentsOf = (column: number): number[] =>
    COMMENTS.every((heading, at) => plain(headings[column + 1 + at]) === heading)
      ? COMMENTS.map((_, at) => column + 1 + at)
      : [];

  return {
    people,
    titleOf: (heading) => GRADE.exec(heading.trim())?.groups?.title,
    blanks: ['needs grading'],
    maximumOf: (column) => /\d[\d.,]*/.exec(aboutOf(column))?.[0],
    match: ({ id }) => ({ people: named(plain(id)) }),
    refusal({ row }, column) {
      if (plain(row[column]) === 'exempt') return 'Exempt, so left as they were';
      return /(percentage|letter|text|complete)$/i.test(aboutOf(column))
        ? 'The column is not shown as a score, so Blackboard would not take the points for points'
        : undefined;
    },
    commentColumns: (column) => commentsOf(column).slice(2),
    columnsFor: (column) => [...columnsUnder(IDENTITY, headings), column, ...commentsOf(column)],
    textOf: (filled) => BOM + csvText(filled, { quotes: true }),
  };
}
