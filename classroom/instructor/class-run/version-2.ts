// Works out what a class folder of version 2, from release 0.3.0, did not record.
import type { LabNames } from '../../grader/submissions/lab-names.ts';
import { ARCHIVE } from '../../grader/submissions/unpack.ts';
import { UserError } from '../../project/user-error.ts';
import { Gradebook } from '../course/gradebook.ts';
import { KEPT_GRADEBOOK, type ClassOptions } from './class-record.ts';
import type { OutFolder } from './out-folder.ts';

/** The ids that a folder or zip may have had. The lab's name was cut out wherever it stood. */
export function idsInVersion2(top: string, names: LabNames): string[] {
  const stem = top.replace(ARCHIVE, '');
  const { before, after } = names.find(stem) ?? { before: stem, after: '' };
  const cut = (before + after.replace(/^(-\d\d?| \(\d+\))$/, ''))
    .replaceAll(/^[ _-]+|[ _.-]+$/g, '')
    .replace(before ? /^$/ : /^\.+/, '');
  return [cut, after.replace(/^[ _-]+/, ''), stem];
}

export function optionsInVersion2(out: OutFolder): ClassOptions {
  // Where a roster had nothing better, the username was taken for a login.
  const roster = out.earlier.students.flatMap(({ id, name, section, otherIds = [] }) =>
    otherIds.length > 0
      ? { id, name, section, otherIds, unsureIds: otherIds.join() === id ? otherIds : [] }
      : [],
  );
  return { column: askedColumn(out), roster: roster.length > 0 ? roster : undefined };
}

/** Only its index was kept, so it was asked for if it isn't the plain one. */
function askedColumn(out: OutFolder): string | undefined {
  const { labs = [], gradebook } = out.earlier.run ?? {};
  const [lab = '', index] = gradebook?.columns?.find(([id]) => id === labs.at(-1)?.lab.id) ?? [];
  if (index === undefined || !out.has(KEPT_GRADEBOOK)) return undefined;
  const kept = Gradebook.read(out.path(KEPT_GRADEBOOK));
  try {
    if (kept.columnsOf(labs).get(lab) === index) return undefined;
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
  }
  return kept.sheet.headings[index]?.trim();
}
