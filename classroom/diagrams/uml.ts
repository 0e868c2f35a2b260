import { relative, sep } from 'node:path';
import type { Model } from '../../uml/model.ts';
import { classDiagram } from '../../uml/plantuml/class-diagram.ts';
import { readModel } from '../../uml/read/read-model.ts';
import { projectPath, toolPath, typedPath } from '../project/paths.ts';
import { UserError } from '../project/user-error.ts';
import { apply, diagramsFolder, planUpdate, type Update } from './diagram-files.ts';
import { findTargets, type Target } from './targets.ts';

export interface UmlOptions {
  readonly out?: string;
  readonly stdout?: boolean;
  readonly check?: boolean;
}

const MAX_NOTES = 10;

export async function uml(name: string | undefined, options: UmlOptions): Promise<void> {
  if (name === undefined && (options.stdout || options.out !== undefined)) {
    throw new UserError(
      `${options.stdout ? '--stdout' : '--out'} needs the name of one lab or folder.`,
    );
  }
  for (const target of await findTargets(name)) {
    if (options.stdout) {
      const model = readModel(target.project);
      reportGaps(model);
      process.stdout.write(classDiagram(model));
      continue;
    }
    const out = outFolder(target, options);
    const update = await planUpdate(target.project, out);
    reportGaps(update.model);
    if (options.check) check(update, out, mendingCommand(name, options));
    else write(update, out);
  }
}

function outFolder({ project, isInstalled }: Target, options: UmlOptions): string {
  const out = options.out === undefined ? diagramsFolder(project) : typedPath(options.out);
  const isOurs =
    !out.split(sep).includes('node_modules') && !(isInstalled && options.out === undefined);
  if (isOurs || options.check) return out;
  throw new UserError(`${out} belongs to an installed package. Choose another folder with --out.`);
}

function write(update: Update, out: string): void {
  apply(update);
  for (const file of update.inTheWay) console.error(inTheWay(file));
  const isChanged = update.writes.size + update.removals.length > 0;
  console.log(`${shown(out)}: ${isChanged ? `drew ${update.names.join(', ')}` : 'up to date'}`);
}

function check(
  { writes, removals, inTheWay: blocked }: Update,
  out: string,
  command: string,
): void {
  const problems = [
    ...[...writes.keys()].map((file) => `${shown(file)} is out of date.`),
    ...removals.map((file) => `${shown(file)} shows what the source no longer has.`),
    ...blocked.map(inTheWay),
  ];
  if (problems.length === 0) return console.log(`${shown(out)}: up to date`);
  console.error([...problems, `To mend this, run: ${command}`].join('\n'));
  process.exitCode = 1;
}

function inTheWay(file: string): string {
  return `${shown(file)} is left alone, since arcade uml did not make it. Rename it to get that diagram.`;
}

function reportGaps({ skipped, machines }: Model): void {
  const unresolved = machines.flatMap((machine) => machine.unresolved);
  const notes = [
    ...skipped,
    ...unresolved.map((line) => `${line} is not drawn: its type is no one state.`),
  ];
  for (const note of notes.slice(0, MAX_NOTES)) console.error(note);
  if (notes.length > MAX_NOTES) {
    console.error(`There are ${notes.length - MAX_NOTES} more like these.`);
  }
}

function mendingCommand(name: string | undefined, { out }: UmlOptions): string {
  const start = projectPath() === toolPath() ? 'npm run -s arcade -- uml' : 'arcade uml';
  const words = [name, ...(out === undefined ? [] : ['--out', out])].flatMap((word) => word ?? []);
  return [start, ...words.map((word) => (/^[\w./\\:-]+$/.test(word) ? word : `"${word}"`))].join(
    ' ',
  );
}

function shown(path: string): string {
  const steps = relative(typedPath('.'), path);
  return steps.startsWith('..') ? path : steps || '.';
}
