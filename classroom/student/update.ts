import { existsSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import { entriesUnder } from '../grader/node/disk-entries.ts';
import { Zip } from '../grader/node/zip.ts';
import { jsonIn, Unreadable, type Entry } from '../grader/submissions/entry.ts';
import { HANDED_OUT } from '../project/handed-out.ts';
import { readRecord, RecordFile } from '../project/handout-record.ts';
import { HANDOUT_RECORD, toolPath, typedPath } from '../project/paths.ts';
import { UserError } from '../project/user-error.ts';
import { fingerprintOf } from '../project/write-files.ts';
import { writeHandout, type Handout } from '../project/write-handout.ts';

const isSkipped = (name: string): boolean => /^(node_modules|__MACOSX|\.git|\.arcade)$/.test(name);

/** `arcade update` */
export async function update(from: string, folder = toolPath()): Promise<void> {
  const path = typedPath(from);
  const before = readRecord(folder);
  if (!before) throw new UserError(`${folder} is no handout, so there is nothing to update.`);
  if (!existsSync(path)) throw new UserError(`There is no folder or zip ${path}.`);
  if (path === folder) throw new UserError('That is this project. Name the new handout.');
  let zip: Zip | undefined;
  try {
    if (!statSync(path).isDirectory()) zip = await Zip.open(path, basename(path), isSkipped);
    writeHandout(
      folder,
      await handoutIn(zip?.entries ?? entriesUnder(path, '', isSkipped), path, folder),
    );
  } catch (error) {
    throw error instanceof Unreadable
      ? new UserError(`${error.message} Nothing was changed.`)
      : error;
  } finally {
    zip?.close();
  }
  const files = Object.entries(readRecord(folder)?.files ?? {});
  const count = files.filter(
    ([name, print]) => name !== HANDED_OUT && before.files[name] !== print,
  ).length;
  console.log(
    count > 0
      ? `Given files that are new or changed: ${count}. Your own are as they were. If "npm start" is running, stop it and start it again.`
      : 'This project has all of that handout already.',
  );
}

/** It must be as it was handed out, so that nobody's work or edits come with it. */
async function handoutIn(
  entries: readonly Entry[],
  where: string,
  folder: string,
): Promise<Handout> {
  const [found, other] = entries.filter(({ path }) => basename(path) === HANDOUT_RECORD);
  if (other) throw new Unreadable(`${where} holds several handouts. Name the new one.`);
  const record = found && (await jsonIn(entries, found.path, RecordFile));
  if (!record) {
    throw new Unreadable(`${where} is no handout, or has lost its hidden file ${HANDOUT_RECORD}.`);
  }
  if (!(HANDED_OUT in record.files)) {
    throw new Unreadable(`${where} is an older handout than this.`);
  }

  const top = found.path.slice(0, -HANDOUT_RECORD.length);
  const byPath = new Map(entries.map((entry) => [entry.path.normalize(), entry]));
  async function read(prints: Record<string, string>): Promise<[string, Uint8Array][]> {
    const files: [string, Uint8Array][] = [];
    for (const [path, print] of Object.entries(prints)) {
      const bytes = await byPath.get((top + path).normalize())?.read();
      if (!bytes || fingerprintOf(bytes) !== print) {
        throw new Unreadable(
          `In ${where}, ${path} is missing or edited. Get a fresh copy of the handout.`,
        );
      }
      files.push([path, bytes]);
    }
    return files;
  }
  const { [HANDED_OUT]: _, ...given } = record.files;
  // Only a lab that is new to the folder takes its starter.
  const isNew = ([path]: [string, string]): boolean =>
    !existsSync(join(folder, ...path.split('/', 2), 'src'));
  const starters = Object.fromEntries(Object.entries(record.starters ?? {}).filter(isNew));
  return { labs: record.labs, given: await read(given), starting: await read(starters) };
}
