import { existsSync, readFileSync } from 'node:fs';
import { printable } from '../grader/grading/terminal.ts';
import { filesUnder } from '../project/files.ts';
import { handedOut } from '../project/handed-out.ts';
import { toolPath } from '../project/paths.ts';
import { fingerprintOf, updateFolder } from '../project/write-files.ts';

/** A given file that is no longer as it was handed out. The grader takes no notice of that. */
export interface EditedFile {
  readonly path: string;
  readonly change: 'changed' | 'added' | 'removed';
}

/** With the rest, such as a lab's page, a student may do as they like. */
const HAS_A_SAY = /^(?!labs\/).*\.ts$|^labs\/[^/]+\/(lab\.json$|contract\.ts$|given\/|rubric\/)/;
/** Code that is put in one of these folders stays at home. */
const GIVEN_FOLDER = /^(framework|labs\/[^/]+\/(given|rubric))(?=\/)/;
const ADDED_CODE = /(?<!\.test|\.spec)\.([jt]s|json)$/;

export function editedFiles(folder = ''): EditedFile[] {
  const given = handedOut();
  const paths = [...given.keys()].filter((path) => path.startsWith(folder) && HAS_A_SAY.test(path));
  const edited = paths.flatMap((path): EditedFile[] => {
    if (!existsSync(toolPath(path))) return [{ path, change: 'removed' }];
    const [now, then = now] = [readFileSync(toolPath(path)), given.get(path)];
    const isSame = now.equals(then) || fingerprintOf(now) === fingerprintOf(then);
    return isSame ? [] : [{ path, change: 'changed' }];
  });
  const added = [...new Set(paths.flatMap((path) => GIVEN_FOLDER.exec(path)?.[0] ?? []))]
    .flatMap((name) => [...filesUnder(toolPath(name), name)])
    .filter(([path]) => ADDED_CODE.test(path) && !given.has(path))
    .map(([path]): EditedFile => ({ path, change: 'added' }));
  return [...edited, ...added];
}

/** What a terminal says of them, if there are any. */
export function editedText(): string[] {
  const rows = editedFiles().map(({ path, change }) => `  ${change}  ${printable(path)}`);
  if (rows.length === 0) return [];
  const text = [
    'Your work is graded with the given files as they were handed out, and not with these edits:',
    ...rows,
    `Move any code of yours to your lab's src/. "npm run restore" puts them back, and keeps your copies.`,
  ];
  return [text.join('\n')];
}

/** Puts every edited file back. It says where each of the student's versions is kept. */
export function putBack(): string[] {
  const given = handedOut();
  const paths = editedFiles().map(({ path }) => path);
  const notes = [`Put back as handed out: ${paths.join(', ')}.`];
  updateFolder(toolPath(), new Map([...given].filter(([path]) => paths.includes(path))), {
    earlier: paths,
    isOurs: () => false,
    tell: (note) => notes.push(note),
  });
  return paths.length > 0 ? notes : ['No given file has been edited.'];
}

/** `arcade restore` */
export function restore(): void {
  console.log(printable(putBack().join('\n')));
}
