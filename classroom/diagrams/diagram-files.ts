import { existsSync, lstatSync, readdirSync, readFileSync } from 'node:fs';
import { join, parse } from 'node:path';
import type { Drawn } from '../../uml/draw.ts';
import type { Project } from '../../uml/project.ts';
import { stampOf } from '../../uml/stamp.ts';
import { toolSettings } from '../project/settings.ts';
import type { Changes } from '../project/write-files.ts';
import { bearsItsStamp, drawProject, releaseLine, type DrawnProject } from './draw-project.ts';
import type { LabProject } from './lab-parts.ts';

const VERSION = toolSettings<{ version: string }>('package.json').version;
const RELEASE = releaseLine(VERSION);

/** What it takes to bring a project's diagrams up to date. Every path is absolute. */
export interface Update extends Pick<DrawnProject, 'model' | 'names'> {
  /** They also remove each generated file whose diagram is no more. */
  readonly changes: Changes;
  /** Someone's own files that have the name of a diagram. They stay as they are. */
  readonly inTheWay: readonly string[];
}

/** Draws a project's diagrams/ and the block in its README, and compares them with what is on disk. */
export async function planUpdate(
  project: LabProject,
  out = diagramsFolder(project),
): Promise<Update> {
  const readme = join(project.folder, 'README.md');
  // Latin-1 gives back every byte outside the blocks just as it was.
  const before = existsSync(readme) ? readFileSync(readme, 'latin1') : '';
  const { model, names, texts, readme: after } = await drawProject(project, before, VERSION);
  const wanted = new Map([...texts].map(([name, text]) => [join(out, name), text]));

  const generated = generatedFiles(out);
  const inTheWay = [...wanted.keys()].filter(
    (file) => !generated.has(file) && lstatSync(file, { throwIfNoEntry: false }),
  );
  const changes = new Map<string, string | Buffer | undefined>(
    [...wanted].filter(([file, text]) => generated.get(file) !== text && !inTheWay.includes(file)),
  );
  if (out === diagramsFolder(project) && after !== before) {
    changes.set(readme, Buffer.from(after, 'latin1'));
  }
  for (const file of generated.keys()) if (!wanted.has(file)) changes.set(file, undefined);
  return { model, names, changes, inTheWay };
}

/** Whether a project has diagrams, and another release of the tool drew them. */
export function isDrawnByOtherRelease(project: Project): boolean {
  const texts = [...generatedFiles(diagramsFolder(project)).values()];
  return texts.length > 0 && !texts.some((text) => text.includes(RELEASE));
}

export function diagramsFolder({ folder }: Project): string {
  return join(folder, 'diagrams');
}

/** The drawings in a folder, as they were before they got their stamps. */
export function savedDrawings(folder: string): Drawn {
  const files = generatedFiles(folder);
  const drawn = new Map<string, string>();
  for (const [file, text] of files) {
    const { name, ext } = parse(file);
    const svg = ext === '.puml' && files.get(join(folder, `${name}.svg`));
    const plantUml = text.replace(`' ${stampOf(name)}\n${RELEASE}`, '');
    if (svg) drawn.set(plantUml, svg.replace(`\n<!-- ${stampOf(name)} -->\n`, ''));
  }
  return drawn;
}

/** The text of each file that bears its stamp, whatever line ends an editor or Git has given it. */
function generatedFiles(folder: string): Map<string, string> {
  const entries = existsSync(folder) ? readdirSync(folder, { withFileTypes: true }) : [];
  return new Map(
    entries
      .filter((entry) => entry.isFile() && /\.(puml|svg)$/.test(entry.name))
      .map(({ name }) => join(folder, name))
      .map((file) => [file, readFileSync(file, 'utf8').replaceAll('\r\n', '\n')] as const)
      .filter(([file, text]) => bearsItsStamp(parse(file).base, text)),
  );
}
