import fs from 'node:fs';
import { resolve } from 'node:path';
import * as z from 'zod/mini';
import { dataIn } from '../../grader/node/offline-page.ts';
import { readJson } from '../../project/read-json.ts';
import { UserError } from '../../project/user-error.ts';
import { expectWritable, namesIn, writeFiles, type Changes } from '../../project/write-files.ts';
import { CLASS_FILES, OVERRIDES, RESULTS } from '../reports/class-files.ts';
import type { ReviewData } from '../reports/report-data.ts';
import { pagePaths } from '../reports/student-files.ts';
import type { Results } from '../results/results-json.ts';
import { CLASS_RECORD, EXPORTING, RECORDS, UNFINISHED, type ClassRecord } from './class-record.ts';
import { MARKS } from './marks-files.ts';
import { fromVersion1 } from './version-1.ts';

const VERSION = 3;
const MARKER = `${RECORDS}/folder.json`;
const DRAFTS = `${RECORDS}/drafts`;
/** What a run writes, and so must not find in a folder that is not its own. */
const OUTPUTS =
  /^(index\.html|results\.json|grades\.csv|filled-gradebook.*\.csv|junit\.xml|reports|review|sources)$/i;

/** For a folder with no marker. Copying with `*`, or a tool that skips hidden files, leaves the records behind. */
function expectNoLostRecords(folder: string): void {
  const names = namesIn(folder);
  const isClass = names.includes(RESULTS) && (names.includes(OVERRIDES) || names.includes(MARKS));
  if (!isClass) return;
  throw new UserError(
    `${folder} holds a graded class, but has lost its hidden folder ${RECORDS}/. Put that back if you have a copy. If not, copy ${MARKS}/ and ${OVERRIDES} to a new folder, and grade the class into that with all its options. Each mark then counts as before, and each row of ${OVERRIDES} waits for you to confirm it.`,
  );
}

/** The folder of a class's results. A file in it is whole or absent, whenever the run is killed. */
export class OutFolder {
  /** What the last finished run knew. */
  readonly earlier: ClassRecord;
  private readonly upgraded: ReadonlyMap<string, object>;

  /** For a folder that must hold a class already, of whichever lab. `advice` is for one that doesn't. */
  static open(
    folder: string,
    advice = 'Name a folder that "arcade grade --out" wrote.',
  ): OutFolder {
    const marker = resolve(folder, MARKER);
    if (!fs.existsSync(marker)) {
      expectNoLostRecords(folder);
      throw new UserError(`${folder} holds no graded class. ${advice}`);
    }
    return new OutFolder(folder, readJson(marker, z.object({ lab: z.string() })).lab);
  }

  /** Throws if the folder is in use for something else. It writes nothing. `lab` is an id. */
  constructor(
    readonly folder: string,
    private readonly lab: string,
  ) {
    const marker = this.json<{ version: number; lab: string }>(MARKER);
    if (!marker) expectNoLostRecords(folder);
    const inTheWay = marker ? undefined : namesIn(folder).find((name) => OUTPUTS.test(name));
    const problem =
      (inTheWay && `holds ${inTheWay}, which no grading run made`) ||
      (marker && marker.version > VERSION && 'was written by a later version') ||
      (marker && marker.lab !== lab && `holds the grades of ${marker.lab}`);
    if (problem) throw new UserError(`${folder} ${problem}. Choose another folder for --out.`);

    // If the class's record is lost, results.json still tells who is in it.
    const record = this.json<ClassRecord>(CLASS_RECORD);
    const results = record ? undefined : this.json<Results>(RESULTS);
    this.upgraded = results ? fromVersion1(results, (path) => this.json(path)) : new Map();
    const upgraded = this.upgraded.get(CLASS_RECORD) as ClassRecord | undefined;
    this.earlier = record ?? upgraded ?? { isSingle: true, students: [], written: {} };
  }

  /** Claims the folder, and clears away what a killed run was in the middle of. */
  begin(): void {
    const filled = namesIn(this.folder).filter((name) => /^filled-.*csv$/.test(name));
    for (const name of [...CLASS_FILES, ...filled]) expectWritable(this.path(name));
    fs.rmSync(this.path(DRAFTS), { recursive: true, force: true });
    fs.mkdirSync(this.path(DRAFTS), { recursive: true });
    // The class's record goes first, since it alone has what the old ones said of each row.
    const records = [...this.upgraded]
      .toReversed()
      .concat([[MARKER, { version: VERSION, lab: this.lab }]]);
    this.write(new Map(records.map(([path, record]) => [path, JSON.stringify(record)])));
    this.write(new Map([[UNFINISHED, '']]));
  }

  path(name: string): string {
    return resolve(this.folder, name);
  }

  has(name: string): boolean {
    return fs.existsSync(this.path(name)) && fs.statSync(this.path(name)).isFile();
  }

  /** Whether a run or an export has begun, and not ended. */
  get isHalfDone(): boolean {
    return this.has(UNFINISHED) || this.has(EXPORTING);
  }

  text(name: string): string | undefined {
    return this.has(name) ? fs.readFileSync(this.path(name), 'utf8') : undefined;
  }

  /** `undefined` if the file is missing, or someone has damaged it. */
  json<Value>(name: string, parse: (text: string) => Value = JSON.parse): Value | undefined {
    const text = this.text(name);
    try {
      return text === undefined ? undefined : parse(text);
    } catch {
      return undefined;
    }
  }

  /** What a student's review page holds: their work, with its replays. */
  storedReview(student: { file: string }): ReviewData | undefined {
    return this.json(pagePaths(student).review, dataIn<ReviewData>);
  }

  /** Writes all of these, by their paths in the folder, or none. */
  write(files: Changes): void {
    const changes = [...files].map(([name, content]) => [this.path(name), content] as const);
    writeFiles(new Map(changes), this.drafts);
  }

  get drafts(): string {
    return this.path(DRAFTS);
  }
}
