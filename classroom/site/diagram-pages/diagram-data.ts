import { createHash } from 'node:crypto';
import { existsSync, readFileSync, statSync } from 'node:fs';
import { sourceFilesIn } from '../../../uml/project.ts';
import type { ViewerData, LiveDiagram } from '../../../uml/viewer/viewer-data.ts';
import { diagramsFolder, savedDrawings } from '../../diagrams/diagram-files.ts';
import { frameworkProject } from '../../project/framework-project.ts';
import type { LabProject } from '../../diagrams/lab-parts.ts';
import { labProject } from '../../diagrams/lab-project.ts';
import type { Lab } from '../../project/lab.ts';
import { textOf } from '../../project/text.ts';
import { ProjectViews } from './project-views.ts';

/** Makes what the site shows of one project, from its source as it is at the moment of asking. */
export class DiagramData {
  private readonly views: ProjectViews;

  /** With no lab, it is the framework's. */
  constructor(
    private readonly lab: Lab | undefined,
    private readonly showsSource: boolean,
  ) {
    this.views = new ProjectViews(savedDrawings(diagramsFolder(this.findProject())));
  }

  async viewer(): Promise<ViewerData> {
    const version = this.showsSource ? this.version() : undefined;
    const read = this.showsSource ? (file: string) => textOf(readFileSync(file)) : undefined;
    const title = this.lab?.title ?? 'Framework';
    return { ...(await this.views.viewer(title, this.findProject(), read)), version };
  }

  states(): Promise<LiveDiagram[]> {
    return this.views.states(this.findProject());
  }

  /** Differs whenever a source file has been saved, added or deleted. */
  version(): string {
    const { files, libraries = [] } = this.findProject();
    const borrowed = libraries
      .filter(({ folder }) => existsSync(folder))
      .flatMap(({ folder }) => sourceFilesIn(folder));
    const times = [...files, ...borrowed].map((file) => [
      file,
      statSync(file, { throwIfNoEntry: false })?.mtimeMs,
    ]);
    return createHash('sha256').update(JSON.stringify(times)).digest('hex');
  }

  private findProject(): LabProject {
    return this.lab ? labProject(this.lab) : frameworkProject();
  }
}
