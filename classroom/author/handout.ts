import { existsSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { allLabs, findLab, lineage } from '../project/lab.ts';
import { HANDOUT_RECORD, typedPath } from '../project/paths.ts';
import { handoutFiles, startingFiles } from './handout-files.ts';
import { fingerprintOf, readRecord, type HandoutRecord } from './handout-record.ts';
import type { ProjectFiles } from '../project/tool-files.ts';

/** `arcade handout` */
export function handout(names: readonly string[], out: string): void {
  const folder = typedPath(out);
  const asked = names.map(findLab).flatMap(lineage);
  const record = readRecord(folder);
  const ids = new Set([...record.labs, ...asked.map(({ id }) => id)]);
  const labs = allLabs().filter(({ id }) => ids.has(id));
  const given = handoutFiles(labs);
  // The earliest lab is written last, which makes it the one that `npm run check` begins with.
  const starts = labs.toReversed().map((lab) => ({ lab, files: startingFiles(lab) }));

  // A lab that came from elsewhere can't be updated from here, so its files stay as they are.
  const foreign = [...ids].filter((id) => !labs.some((lab) => lab.id === id));
  const kept = Object.entries(record.files).filter(([path]) =>
    foreign.some((id) => path.startsWith(`labs/${id}/`)),
  );
  const files = Object.fromEntries([
    ...kept,
    ...[...given].map(([path, bytes]) => [path, fingerprintOf(bytes)]),
  ]);

  // With its record in place first, a folder that is left half written is still known as a handout.
  writeRecord(folder, { ...record, labs: [...ids] });
  const outdated = Object.keys(record.files).filter((path) => !(path in files));
  for (const path of [...given.keys(), ...outdated]) replace(folder, path, given, record);
  for (const { lab, files: own } of starts) {
    const hasBegun = existsSync(join(folder, 'labs', lab.id, 'src'));
    for (const [path, bytes] of hasBegun ? [] : own) {
      if (!existsSync(join(folder, path))) write(join(folder, path), bytes);
    }
  }
  writeRecord(folder, { ...record, labs: [...ids], files });
  console.log(`${folder} is a student's project for ${[...ids].join(', ')}.`);
  console.log('Its README.md says how to begin.');
}

/** Brings one given file up to date, or removes it. A student's changes to it are kept beside it. */
function replace(folder: string, path: string, given: ProjectFiles, record: HandoutRecord): void {
  const file = join(folder, path);
  const bytes = given.get(path);
  if (existsSync(file)) {
    const found = fingerprintOf(readFileSync(file));
    const wanted = bytes && fingerprintOf(bytes);
    // Where there is nothing new to bring, even an edited file can stay.
    if (found === wanted || (wanted !== undefined && wanted === record.files[path])) return;
    if (found === record.files[path]) rmSync(file);
    else keepAside(file);
  }
  if (bytes) write(file, bytes);
}

function keepAside(file: string): void {
  let copy = `${file}.yours`;
  for (let number = 2; existsSync(copy); number++) copy = `${file}.yours${number}`;
  renameSync(file, copy);
  console.log(`${file} had been edited. That version is now ${copy}.`);
}

function writeRecord(folder: string, record: HandoutRecord): void {
  write(join(folder, HANDOUT_RECORD), Buffer.from(`${JSON.stringify(record, undefined, 1)}\n`));
}

function write(file: string, bytes: Uint8Array): void {
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, bytes);
}
