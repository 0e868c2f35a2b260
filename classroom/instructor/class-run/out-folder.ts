import fs from 'node:fs';
import { dirname, join } from 'node:path';
import type { Lab } from '../../project/lab.ts';
import { UserError } from '../../project/user-error.ts';

export const OVERRIDES = 'overrides.csv';
export const RESULTS = 'results.json';
export const RECORDS = '.records';

const VERSION = 1;
const MARKER = `${RECORDS}/folder.json`;
const DRAFTS = `${RECORDS}/drafts`;
/** What a run writes, and so must not find in a folder that is not its own. */
const OUTPUTS =
  /^(index\.html|results\.json|grades\.csv|filled-gradebook\.csv|junit\.xml|reports|review|sources)$/i;

/** The folder of a class's results. A file in it is whole or absent, whenever the run is killed. */
export class OutFolder {
  private drafts = 0;

  /** Throws if the folder is in use for something else. It writes nothing. */
  constructor(
    readonly folder: string,
    private readonly lab: Lab,
  ) {
    const marker = this.json<{ version: number; lab: string }>(MARKER);
    const found = marker || !fs.existsSync(folder) ? [] : fs.readdirSync(folder);
    const inTheWay = found.find((name) => OUTPUTS.test(name));
    const problem =
      (inTheWay && `holds ${inTheWay}, which no grading run made`) ||
      (marker && marker.version !== VERSION && 'was written by another version') ||
      (marker && marker.lab !== lab.id && `holds the grades of ${marker.lab}`);
    if (problem) throw new UserError(`${folder} ${problem}. Choose another folder for --out.`);
  }

  /** Claims the folder, and clears away what a killed run was in the middle of. */
  begin(): void {
    fs.rmSync(this.path(DRAFTS), { recursive: true, force: true });
    fs.mkdirSync(this.path(DRAFTS), { recursive: true });
    this.write(MARKER, JSON.stringify({ version: VERSION, lab: this.lab.id }));
  }

  path(name: string): string {
    return join(this.folder, name);
  }

  has(name: string): boolean {
    return fs.existsSync(this.path(name));
  }

  /** `undefined` if the file is missing, or someone has damaged it. */
  json<Value>(name: string): Value | undefined {
    if (!this.has(name)) return undefined;
    const text = fs.readFileSync(this.path(name), 'utf8');
    try {
      return JSON.parse(text);
    } catch {
      return undefined;
    }
  }

  write(name: string, text: string): void {
    const bytes = Buffer.from(text);
    if (holds(this.path(name), bytes)) return;
    const draft = this.newDraft();
    fs.writeFileSync(draft, bytes);
    this.place(draft, name);
  }

  /** Makes a folder hold just these files. */
  writeFolder(name: string, files: ReadonlyMap<string, Uint8Array>): void {
    const folder = this.path(name);
    const count = this.has(name)
      ? fs
          .readdirSync(folder, { recursive: true, withFileTypes: true })
          .filter((item) => item.isFile()).length
      : 0;
    if (
      count === files.size &&
      [...files].every(([path, bytes]) => holds(join(folder, path), bytes))
    ) {
      return;
    }
    const [draft, old] = [this.newDraft(), this.newDraft()];
    for (const parent of new Set([...files.keys()].map((path) => dirname(path)))) {
      fs.mkdirSync(join(draft, parent), { recursive: true });
    }
    for (const [path, bytes] of files) fs.writeFileSync(join(draft, path), bytes);
    if (this.has(name)) fs.renameSync(folder, old);
    if (files.size > 0) this.place(draft, name);
    fs.rmSync(old, { recursive: true, force: true });
  }

  remove(name: string): void {
    fs.rmSync(this.path(name), { force: true });
  }

  private newDraft(): string {
    return this.path(`${DRAFTS}/${process.pid}-${this.drafts++}`);
  }

  private place(draft: string, name: string): void {
    fs.mkdirSync(dirname(this.path(name)), { recursive: true });
    fs.renameSync(draft, this.path(name));
  }
}

function holds(file: string, bytes: Uint8Array): boolean {
  const stats = fs.existsSync(file) ? fs.statSync(file) : undefined;
  return !!stats?.isFile() && stats.size === bytes.length && fs.readFileSync(file).equals(bytes);
}
