// What a run is told about its class: by its options, or else by those of an earlier run.
import { readFileSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import { typedPath } from '../../project/paths.ts';
import { DEFAULT_SEED } from '../../project/seed.ts';
import { UserError } from '../../project/user-error.ts';
import type { Known } from '../course/folder-names.ts';
import { Roster } from '../course/git-roster.ts';
import { Gradebook } from '../course/gradebook.ts';
import { RESULTS } from '../reports/class-files.ts';
import type { Results } from '../results/results-json.ts';
import { KEPT_GRADEBOOK, KEPT_GROUPS, type ClassOptions, type RunRecord } from './class-record.ts';
import { readTerm, type TermOptions } from './deadlines.ts';
import type { OutFolder } from './out-folder.ts';
import { optionsInVersion2 } from './version-2.ts';

/** Those that a class's folder keeps. `false` clears one, as `--no-gradebook` does. */
export interface KeptOptions extends TermOptions {
  readonly fillBasic?: boolean;
  readonly gradebook?: string | false;
  readonly groups?: string | false;
  readonly roster?: string | false;
  readonly column?: string | false;
  readonly prefix?: string | false;
  readonly earlier?: readonly string[] | false;
  readonly seed?: number;
}

export interface Given extends Known {
  readonly seed: number;
  readonly options: ClassOptions;
  /** The folder's copies of the files, by their paths in it. */
  readonly copies: ReadonlyMap<string, Uint8Array | undefined>;
  /** Which options were left out, and still count. */
  readonly notes: readonly string[];
}

/** Throws if a file has a mistake, or they don't fit together. It writes nothing. */
export function readGiven(options: KeptOptions & { replace?: boolean }, out?: OutFolder): Given {
  const kept = out && (out.earlier.run?.options ?? optionsInVersion2(out));
  const file = chosen(options.gradebook, keptPath(out, KEPT_GRADEBOOK), typedPath);
  const groups = chosen(options.groups, keptPath(out, KEPT_GROUPS), typedPath);
  const roster = chosen(options.roster, rosterIn(kept), (path) => Roster.read(typedPath(path)));
  const fillBasic = options.fillBasic ?? kept?.fillBasic;
  const term = readTerm(options, kept);
  const column = chosen(options.column, kept?.column, String);
  const prefix = chosen(options.prefix, kept?.prefix, (text) => text.replace(/(?<=[^ _-])$/, '-'));
  const earlier = chosen(options.earlier, kept?.earlier, (all) => [...new Set(all.map(typedPath))]);
  const seed =
    options.seed ?? out?.earlier.run?.seed ?? out?.json<Results>(RESULTS)?.seed ?? DEFAULT_SEED;

  const idle = (['column', 'groups', 'replace'] as const).find((name) => options[name] && !file);
  if (idle) throw new UserError(`--${idle} needs --gradebook.`);
  if (file && dirname(file) === out?.folder && basename(file).startsWith('filled-gradebook')) {
    throw new UserError(`${file} is a copy that each run writes. Give your own export.`);
  }
  if (file && roster) expectToJoin(roster, Gradebook.read(file));
  const { replace } = options;
  const gradebook = file
    ? Gradebook.read(file, { column, groups, roster, replace, fillsBasic: fillBasic })
    : undefined;

  const words = {
    gradebook: file && '--gradebook',
    groups: file && groups && '--groups',
    roster: roster && '--roster',
    column: file && column && `--column "${column}"`,
    prefix: prefix && `--prefix "${prefix}"`,
    earlier: earlier?.map((folder) => `--earlier "${folder}"`).join(', '),
    seed: seed !== DEFAULT_SEED && `--seed ${seed}`,
    fillBasic: file && fillBasic && '--fill-basic',
    due: term.due && '--due',
    extensions: term.extensions && '--extensions',
    take: term.taken && '--take',
    privateReasons: term.privateReasons && '--private-reasons',
  };
  const used = Object.entries(words).flatMap(([name, text]) =>
    text && !(name in options) ? text : [],
  );
  const copies = new Map([
    [KEPT_GRADEBOOK, file ? readFileSync(file) : undefined],
    [KEPT_GROUPS, groups ? readFileSync(groups) : undefined],
  ]);
  const notes =
    used.length > 0 ? [`As they were given to an earlier run: ${used.join(', ')}.`] : [];
  const toKeep = { column, prefix, earlier, roster: roster?.entries, fillBasic, ...term };
  return { gradebook, roster, prefix, seed, options: toKeep, copies, notes };
}

/** The gradebook that the class was last given, from the folder's own copy. */
export function keptGradebook(out: OutFolder, run: RunRecord): Gradebook | undefined {
  if (!run.gradebook) return undefined;
  return Gradebook.read(out.path(KEPT_GRADEBOOK), {
    columns: run.gradebook.columns,
    groups: keptPath(out, KEPT_GROUPS),
    roster: rosterIn(run.options),
  });
}

function rosterIn({ roster }: ClassOptions = {}): Roster | undefined {
  return roster && new Roster(roster);
}

function chosen<Option, Value>(
  option: Option | false | undefined,
  kept: Value | undefined,
  read: (option: Option) => Value,
): Value | undefined {
  if (option === undefined) return kept;
  return option === false ? undefined : read(option);
}

function keptPath(out: OutFolder | undefined, name: string): string | undefined {
  return out?.has(name) ? out.path(name) : undefined;
}

function expectToJoin({ entries }: Roster, gradebook: Gradebook): void {
  if (entries.some(({ otherIds }) => otherIds.some((id) => gradebook.has(id)))) return;
  throw new UserError(
    'No student of the roster can be found in the gradebook. The roster needs a column "email", "id" or "login" that holds what the gradebook has. A username is not enough, since it may be someone else\'s login.',
  );
}
