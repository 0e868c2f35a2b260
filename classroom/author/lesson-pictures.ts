import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { draw } from '../../uml/draw.ts';
import { sourceFilesIn } from '../../uml/project.ts';
import { readModel } from '../../uml/read/read-model.ts';
import { overview } from '../../uml/views/overview.ts';
import { labProject } from '../diagrams/lab-project.ts';
import type { Lab } from '../project/lab.ts';
import { PICTURES } from '../project/lesson.ts';
import type { Changes } from '../project/write-files.ts';

/** The diagrams that a lesson's text shows, where they are behind its code. */
export async function picturesUpdate(lab: Lab): Promise<Changes> {
  const text = readFileSync(join(lab.folder, 'ASSIGNMENT.md'), 'utf8');
  const changes = new Map<string, string>();
  for (const [name, code] of Object.entries(PICTURES)) {
    if (!text.includes(`](${name})`)) continue;
    const model = readModel({ ...labProject(lab), files: sourceFilesIn(join(lab.folder, code)) });
    const { view, ...heading } = overview(model);
    const types = view.types.map((type) => (type.library ? { ...type, members: [] } : type));
    const { svg } = await draw({ ...heading, view: { ...view, types }, showsMembers: true }, model);
    const file = join(lab.folder, name);
    const found = existsSync(file) ? readFileSync(file, 'utf8').replaceAll('\r\n', '\n') : '';
    if (svg !== found) changes.set(file, svg);
  }
  return changes;
}
