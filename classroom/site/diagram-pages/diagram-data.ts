import { createHash } from 'node:crypto';
import { existsSync, readFileSync, statSync } from 'node:fs';
import { sourceFilesIn } from '../../../uml/project.ts';
import type { ViewerData } from '../../../uml/viewer/viewer-data.ts';
import { diagramsFolder, savedDrawings } from '../../diagrams/diagram-files.ts';
import { frameworkProject } from '../../project/framework-project.ts';
import type { LabProject } from '../../diagrams/lab-parts.ts';
import { labProject } from '../../diagrams/lab-project.ts';
import type { Lab } from '../../project/lab.ts';
import { textOf } from '../../project/text.ts';
import type { DataPart } from './addresses.ts';
import { ProjectViews } from './project-views.ts';

export type DiagramData = Record<DataPart, () => unknown>;

/** Makes each part from the source as it is at the moment of asking. No lab means the framework. */
export function diagramDataOf(lab: Lab | undefined, showsSource: boolean): DiagramData {
  const findProject = (): LabProject => (lab ? labProject(lab) : frameworkProject());
  const views = new ProjectViews(savedDrawings(diagramsFolder(findProject())));
  const read = showsSource ? (file: string) => textOf(readFileSync(file)) : undefined;
  return {
    async viewer(): Promise<ViewerData> {
      const project = findProject();
      const version = showsSource ? versionOf(project) : undefined;
      return { ...(await views.viewer(lab?.title ?? 'Framework', project, read)), version };
    },
    states: () => views.states(findProject()),
    version: () => versionOf(findProject()),
  };
}

/** Differs whenever a source file has been saved, added or deleted. */
function versionOf({ files, libraries = [] }: LabProject): string {
  const borrowed = libraries
    .filter(({ folder }) => existsSync(folder))
    .flatMap(({ folder }) => sourceFilesIn(folder));
  const times = [...files, ...borrowed].map((file) => [
    file,
    statSync(file, { throwIfNoEntry: false })?.mtimeMs,
  ]);
  return createHash('sha256').update(JSON.stringify(times)).digest('hex');
}
