import type { LabNames } from '../../grader/submissions/lab-names.ts';
import { ARCHIVE } from '../../grader/submissions/unpack.ts';

/** What the name of a file or folder at the top of a download says. */
export interface Upload {
  readonly id: string;
  readonly name: string;
  readonly isLate: boolean;
  /** What the student called it. Empty for a folder that the system made. */
  readonly file: string;
}

const CANVAS = [
  /^(?<late>LATE_)?(?<name>anon)_(?<id>[^_]+)_(?<attachment>\d+)_(?<file>.+)$/s,
  /^(?<name>.*?)_(?<late>LATE_)?(?<id>\d+)_(?<attachment>\d+)_(?<file>.+)$/s,
  // Typed text or a link, with no file.
  /^(?<name>.*?)_(?<late>LATE_)?(?<id>\d+)_(?<file>(text|link)\.html)$/s,
];
const MOODLE = /^(?<name>.*?)_(?<id>\d+)_assignsubmission_[a-z]+_?(?<file>.*)$/s;

export function canvasUpload(top: string): Upload | undefined {
  const found = CANVAS.map((pattern) => pattern.exec(top)?.groups).find(Boolean);
  if (!found) return undefined;
  const { id = '', name = '', file = '', attachment, late } = found;
  // Two zips may have one name, and only Canvas's number tells them apart. It also adds a number to
  // a README that is handed in a second time.
  const own = ARCHIVE.test(file) ? `${attachment}/${file}` : file.replace(/^(readme)-\d+/i, '$1');
  return { id, name, isLate: !!late, file: own };
}

export function moodleUpload(top: string): Upload | undefined {
  const { id, name = '', file = '' } = MOODLE.exec(top)?.groups ?? {};
  return id === undefined ? undefined : { id, name, isLate: false, file };
}

/** A folder or zip that is named after its student, like 'doejane' or 'doejane-Lab10.zip'. */
export function plainUpload(top: string, names: LabNames): Upload {
  const name = besidesLab(top, names) || top.replace(ARCHIVE, '');
  return { id: name, name, isLate: false, file: top };
}

/** A name without the lab's, and without the '-2' or ' (2)' of a second copy. */
export function besidesLab(top: string, names: LabNames): string {
  const stem = top.replace(ARCHIVE, '');
  const found = names.find(stem);
  if (!found) return stem;
  const after = found.after.replace(/^(-\d\d?| \(\d+\))$/, '');
  return (found.before + after).replaceAll(/^[ _.-]+|[ _.-]+$/g, '');
}
