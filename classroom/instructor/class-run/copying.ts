// Whom a class's code is compared with: each other, the reference, and earlier classes.
import { existsSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { labFiles } from '../../grader/node/lab-files.ts';
import type { Files } from '../../grader/submissions/files.ts';
import { filesUnder } from '../../project/files.ts';
import { givenCode } from '../../project/lab-value.ts';
import { lineage, type Lab } from '../../project/lab.ts';
import { toolPath } from '../../project/paths.ts';
import { UserError } from '../../project/user-error.ts';
import { sourcesOf } from '../reports/exhibits.ts';
import { similarPage, type NamedSolution } from '../reports/similar-page.ts';
import { labelOf, listed, type SimilarPair } from '../results/outcome.ts';
import { groupsOf } from '../results/similar-groups.ts';
import type { Hashes } from '../similarity/fingerprints.ts';
import { similarPairs } from '../similarity/similar-pairs.ts';
import { OutFolder } from './out-folder.ts';
import type { Member } from './roster.ts';

export interface Comparison {
  /** The lab that was asked for comes last. */
  readonly labs: readonly Lab[];
  readonly students: readonly (Pick<Member, 'id' | 'name' | 'file' | 'read'> & {
    hashes?: Hashes;
  })[];
  readonly out?: Pick<OutFolder, 'path'>;
  readonly earlier?: readonly NamedSolution[];
}

export interface Copying {
  readonly similar: readonly SimilarPair[];
  /** With no pair, or no folder to put it in, there is no page. */
  readonly page?: string;
  readonly notes: readonly string[];
}

/** A folder's sources/ has the code of earlier downloads too. Without one, the download is read again. */
export async function findCopying(comparison: Comparison): Promise<Copying> {
  const { labs, students, out, earlier = [] } = comparison;
  const own = students.map((student) => ({
    id: student.id,
    label: labelOf(student),
    file: student.file,
    hashes: student.hashes,
    code: () => (out ? sourcesIn(out, student.file) : handedIn(student, labs)),
  }));
  const solutions = [...own, ...labs.slice(-1).map(referenceOf), ...earlier];
  const given = new Map([
    ...filesUnder(toolPath('framework'), 'framework'),
    ...labs.flatMap(handedOut),
  ]);
  const found = await similarPairs(solutions, given);
  const { pairs: similar, unread } = found;
  const labels = new Map(solutions.map(({ id, label }) => [id, label]));
  const groups = groupsOf(out ? [] : similar).map((group) =>
    group.students.map((id) => labels.get(id) ?? id),
  );
  const notes = [
    ...listed('Compared with nobody, as it could not be read', unread),
    ...groups.flatMap((group) => listed('Similar code, which --out shows', group)),
  ];
  const page = out && similar.length > 0 ? await similarPage(found, solutions) : undefined;
  return { similar, page, notes };
}

/** The students of the classes in these folders. Throws unless each is another run's --out. It writes nothing. */
export function earlierClasses(folders: readonly string[], out?: OutFolder): NamedSolution[] {
  return folders.flatMap((folder) => {
    if (folder === out?.folder) {
      throw new UserError('--earlier takes the folder of another class, and not that of --out.');
    }
    const theirs = OutFolder.open(
      folder,
      'Give --earlier a folder that "arcade grade --out" wrote, or clear it with --no-earlier.',
    );
    if (!existsSync(theirs.path('sources'))) {
      throw new UserError(`${folder} has no sources/ to compare with. Grade that class again.`);
    }
    // Each year's folder may well have the same name.
    const origin = `earlier/${basename(dirname(folder))}/${basename(folder)}`;
    return theirs.earlier.students.map((student) => ({
      id: `${origin}/${student.id}`,
      label: `${labelOf(student)}, of ${origin.replace('earlier/', '')}`,
      origin: folder,
      code: () => sourcesIn(theirs, student.file),
    }));
  });
}

function referenceOf(lab: Lab): NamedSolution {
  const id = `reference/${lab.id}`;
  return { id, origin: id, label: 'the reference solution', code: () => labFiles(lab) };
}

function handedOut(lab: Lab): [string, Uint8Array][] {
  return [...labFiles(lab, 'starter'), ...lineage(lab).flatMap((each) => [...givenCode(each)])];
}

function sourcesIn(out: Pick<OutFolder, 'path'>, file: string): Files {
  const files = [...filesUnder(out.path(join('sources', file)), '')];
  return new Map(files.map(([path, bytes]) => [path.slice(1), bytes]));
}

async function handedIn({ read }: Pick<Member, 'read'>, labs: readonly Lab[]): Promise<Files> {
  const works = [];
  for (const lab of labs) works.push((await read?.(lab)) ?? { files: new Map() });
  return sourcesOf(works);
}
