// A folder may be read as another id than before, once the class has a prefix, a roster or a
// gradebook. Its student keeps their grades and decisions.
import { existsSync } from 'node:fs';
import { rename } from '../../project/write-files.ts';
import { LabNames } from '../../grader/submissions/lab-names.ts';
import { allLabs, type Lab } from '../../project/lab.ts';
import type { Author } from '../course/authors.ts';
import type { Download } from '../course/download.ts';
import { isSomeones, type Known } from '../course/folder-names.ts';
import { fileNamesOf } from '../reports/file-names.ts';
import { pagePaths } from '../reports/student-files.ts';
import { gradeRecordPath, type StudentRecord } from './class-record.ts';
import { fingerprintOfFiles } from './fingerprints.ts';
import type { OutFolder } from './out-folder.ts';
import { idsInVersion2 } from './version-2.ts';

export interface Renames {
  /** The class's earlier students, under the ids that they have now. */
  readonly students: readonly StudentRecord[];
  readonly moves: readonly (readonly [before: StudentRecord, after: StudentRecord])[];
}

/** `downloadName` is its file's. A student whom it may or may not have renamed gets a doubt. */
export async function followRenames(
  earlier: readonly StudentRecord[],
  download: Download,
  { lab, known, downloadName }: { lab: Lab; known: Known; downloadName: string },
): Promise<Renames> {
  const students = new Map(earlier.map((student) => [student.id, student]));
  const present = new Map(download.students.map((author) => [author.id, author]));
  const byFolder = new Map(earlier.flatMap((old) => foldersOf(old).map((top) => [top, old.id])));
  const names = new LabNames(allLabs());

  function earlierReadingOf({ id, folders }: Author): StudentRecord | undefined {
    const recorded = folders.map((top) => students.get(byFolder.get(top) ?? ''));
    const workedOut = (download.system ? [] : folders)
      .flatMap((top) => idsInVersion2(top, names).map((each) => students.get(each)))
      .filter((old) => old && foldersOf(old).length === 0);
    return [...recorded, ...workedOut].find((old) => old && old.id !== id);
  }

  async function hasWorkOf(old: StudentRecord, author?: Author): Promise<boolean> {
    const work = await author?.read(lab);
    return (
      !!work?.files.size &&
      fingerprintOfFiles(work.files, work.cause) === old.labs[lab.id]?.shown?.work
    );
  }

  async function isSame(old: StudentRecord, author: Author): Promise<boolean> {
    const namesake = present.get(old.id);
    const isCertain =
      foldersOf(old).length > 0
        ? foldersOf(old).every((top) => author.folders.includes(top))
        : !isSomeones(old.id, known) && (old.from === downloadName || isSomeones(author.id, known));
    if (isCertain && !namesake) return true;
    return (await hasWorkOf(old, author)) && !(await hasWorkOf(old, namesake));
  }

  const moves: [StudentRecord, StudentRecord][] = [];
  for (const author of download.students) {
    const [{ id, name }, old] = [author, earlierReadingOf(author)];
    if (!old) continue;
    if (!students.has(id) && (await isSame(old, author))) {
      const taken = [...students.values()].map(({ file }) => file);
      const works = Object.values(old.labs).flatMap(({ shown }) => shown?.work ?? []);
      const { [id]: _, ...formerIds } = { ...old.formerIds, [old.id]: works };
      const file = fileNamesOf([author], taken).get(id) ?? '';
      const renamed = { ...old, id, name, file, formerIds, folders: author.folders };
      students.delete(old.id);
      students.set(id, renamed);
      moves.push([old, renamed]);
    } else if (!present.has(old.id)) {
      const reason = `This grade may be for the work of ${id}, under an id that an earlier run gave it.`;
      const remedy = `If so, grade again with --forget ${old.id}`;
      students.set(old.id, { ...old, doubt: { kind: 'name', reason, remedy, about: id } });
    }
  }
  return { students: [...students.values()], moves };
}

/** Gives their records, pages and sources the new names. A run that was killed may have begun it. */
export function moveFiles(out: OutFolder, { moves }: Renames): void {
  for (const [before, after] of moves) {
    const targets = pathsOf(after);
    for (const [index, path] of pathsOf(before).entries()) {
      const [from, to] = [out.path(path), out.path(targets[index] ?? path)];
      if (existsSync(from) && !existsSync(to)) rename(from, to);
    }
  }
}

function foldersOf({ folders, uploads }: StudentRecord): readonly string[] {
  return folders ?? uploads ?? [];
}

function pathsOf(student: StudentRecord): string[] {
  return [
    ...Object.keys(student.labs).map((lab) => gradeRecordPath(student.id, lab)),
    ...Object.values(pagePaths(student)),
    `sources/${student.file}`,
  ];
}
