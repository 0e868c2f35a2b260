import { createHash } from 'node:crypto';
import { existsSync, readFileSync, statSync } from 'node:fs';
import { draw, drawToggled, type Drawing } from '../../../uml/draw.ts';
import { pathOf, type Model } from '../../../uml/model.ts';
import { locate, sourceFilesIn, type Project } from '../../../uml/project.ts';
import { readModel } from '../../../uml/read/read-model.ts';
import type { ViewerData, ViewerDiagram, LiveDiagram } from '../../../uml/viewer/viewer-data.ts';
import type { Diagram } from '../../../uml/views/diagram.ts';
import { planDiagrams } from '../../../uml/views/plan-diagrams.ts';
import { diagramsFolder, savedDrawings } from '../../diagrams/diagram-files.ts';
import { frameworkProject } from '../../project/framework-project.ts';
import { givenDiagrams } from '../../diagrams/given-diagrams.ts';
import { labProject, type LabProject } from '../../diagrams/lab-project.ts';
import type { Lab } from '../../project/lab.ts';
import { textOf } from '../../project/text.ts';

/** Makes what the site shows of one project, from its source as it is at the moment of asking. */
export class DiagramData {
  /** The viewer's last drawings. An edit changes few of them. */
  private drawings?: readonly Drawing[];

  /** With no lab, it is the framework's. */
  constructor(
    private readonly lab: Lab | undefined,
    private readonly showsSource: boolean,
  ) {}

  async viewer(): Promise<ViewerData> {
    const version = this.showsSource ? this.version() : undefined;
    const project = this.findProject();
    const model = readModel(project);
    const parts = [{ project, model, diagrams: planDiagrams(model) }];
    if (project.given) parts.push({ project: project.given, ...givenDiagrams(project.given) });
    const sources = this.showsSource ? Object.fromEntries(parts.flatMap(sourcesOf)) : undefined;

    const drawn = this.drawn(project);
    const diagrams = await Promise.all(
      parts.flatMap((part) =>
        part.diagrams.map((diagram) => viewerDiagramOf(diagram, part.model, drawn)),
      ),
    );
    this.drawings = diagrams.flatMap(({ drawing, members }) =>
      members ? [drawing, members.toggled] : [drawing],
    );
    return {
      title: this.lab?.title ?? 'Framework',
      diagrams,
      types: parts.flatMap((part) => part.model.types),
      notes: model.skipped,
      sources,
      version,
    };
  }

  states(): Promise<LiveDiagram[]> {
    const project = this.findProject();
    const model = readModel(project);
    const drawn = this.drawn(project);
    return Promise.all(
      planDiagrams(model)
        .filter((diagram) => 'machine' in diagram)
        .map(async (diagram) => ({
          name: diagram.machine.name,
          states: diagram.machine.states.map((state) => ({
            ...state,
            classes: model.types
              .filter(({ id }) => state.types.includes(id))
              .map(({ name }) => name),
          })),
          svg: (await draw(diagram, model, drawn)).svg,
        })),
    );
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

  private drawn(project: Project): Map<string, string> {
    const drawings = this.drawings ?? savedDrawings(diagramsFolder(project));
    return new Map(drawings.map(({ plantUml, svg }) => [plantUml, svg]));
  }
}

function sourcesOf({ project, model }: { project: Project; model: Model }): [string, string][] {
  return model.types.map((type) => [pathOf(type), textOf(readFileSync(locate(project, type)))]);
}

async function viewerDiagramOf(
  diagram: Diagram,
  model: Model,
  drawn: Map<string, string>,
): Promise<ViewerDiagram> {
  const { name, title, caption } = diagram;
  const shown = { name, title, caption, drawing: await draw(diagram, model, drawn) };
  if ('machine' in diagram) {
    return {
      ...shown,
      boxes: Object.fromEntries(diagram.machine.states.map(({ types }) => [types[0], 0])),
    };
  }

  const { view, showsMembers } = diagram;
  const toggled = await drawToggled(diagram, shown.drawing, drawn);
  const boxes = Object.fromEntries(
    view.types.map(({ id, members }) => [id, showsMembers ? members.length : 0]),
  );
  return { ...shown, boxes, members: { areShown: showsMembers, toggled } };
}
