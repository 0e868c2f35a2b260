import { relative, sep } from 'node:path';
import type { Model } from '../../uml/model.ts';
import { projectPath, toolPath, typedPath } from '../project/paths.ts';
import { UserError } from '../project/user-error.ts';
import { writeFiles } from '../project/write-files.ts';
import { diagramsFolder, planUpdate, type Update } from './diagram-files.ts';
import type { Target } from './targets.ts';

export interface RedrawOptions {
  readonly out?: string;
  readonly check?: boolean;
}

/** Writes a target's diagrams, or checks them. `name` is what the user typed for it. */
export async function redraw(
  target: Target,
  name: string | undefined,
  options: RedrawOptions,
): Promise<Model> {
  const out = outFolder(target, options);
  const update = await planUpdate(target.project, out);
  if (options.check) check(update, out, mendingCommand(name, options));
  else write(update, out);
  return update.model;
}

function outFolder({ project, isInstalled }: Target, options: RedrawOptions): string {
  const out = options.out === undefined ? diagramsFolder(project) : typedPath(options.out);
  const isOurs =
    !out.split(sep).includes('node_modules') && !(isInstalled && options.out === undefined);
  if (isOurs || options.check) return out;
  throw new UserError(`${out} belongs to an installed package. Choose another folder with --out.`);
}

function write({ changes, names, inTheWay: blocked }: Update, out: string): void {
  writeFiles(changes);
  for (const file of blocked) console.error(inTheWay(file));
  console.log(`${shown(out)}: ${changes.size > 0 ? `drew ${names.join(', ')}` : 'up to date'}`);
}

function check({ changes, inTheWay: blocked }: Update, out: string, command: string): void {
  const problems = [
    ...[...changes].map(
      ([file, content]) =>
        `${shown(file)} ${content ? 'is out of date' : 'shows what the source no longer has'}.`,
    ),
    ...blocked.map(inTheWay),
  ];
  if (problems.length === 0) return console.log(`${shown(out)}: up to date`);
  console.error([...problems, `To mend this, run: ${command}`].join('\n'));
  process.exitCode = 1;
}

function inTheWay(file: string): string {
  return `${shown(file)} is left alone, since arcade uml did not make it. Rename it to get that diagram.`;
}

function mendingCommand(name: string | undefined, { out }: RedrawOptions): string {
  const start = projectPath() === toolPath() ? 'npm run -s arcade -- uml' : 'arcade uml';
  const words = [...(name ? [name] : []), ...(out === undefined ? [] : ['--out', out])];
  const quoted = words.map((word) => (/^[\w./\\:-]+$/.test(word) ? word : `"${word}"`));
  return [start, ...quoted].join(' ');
}

function shown(path: string): string {
  const steps = relative(typedPath('.'), path);
  return steps.startsWith('..') ? path : steps || '.';
}
