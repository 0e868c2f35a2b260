// What pages show of a project's design. It touches no disk.
import { draw, drawToggled, type Drawn } from '../../../uml/draw.ts';
import { pathOf, type Model } from '../../../uml/model.ts';
import { locate, type Project } from '../../../uml/project.ts';
import { readModel } from '../../../uml/read/read-model.ts';
import type { LiveDiagram, ViewerData, ViewerDiagram } from '../../../uml/viewer/viewer-data.ts';
import type { Diagram } from '../../../uml/views/diagram.ts';
import { planDiagrams } from '../../../uml/views/plan-diagrams.ts';
import { givenDiagrams } from '../../diagrams/given-diagrams.ts';
import type { LabProject } from '../../diagrams/lab-parts.ts';

export class ProjectViews {
  /** What is `drawn` needn't be drawn again. An edit changes few of the viewer's diagrams. */
  constructor(private drawn: Drawn = new Map()) {}

  /** It has the source only if it is given a way to read a file. */
  async viewer(
    title: string,
    project: LabProject,
    read?: (file: string) => string,
  ): Promise<ViewerData> {
    const model = readModel(project);
    const parts = [{ project, model, diagrams: planDiagrams(model) }];
    if (project.given) parts.push({ project: project.given, ...givenDiagrams(project.given) });
    const sources =
      read &&
      parts.flatMap((part) =>
        part.model.types.map((type) => [pathOf(type), read(locate(part.project, type))]),
      );

    const diagrams = await Promise.all(
      parts.flatMap((part) =>
        part.diagrams.map((diagram) => viewerDiagramOf(diagram, part.model, this.drawn)),
      ),
    );
    const drawings = diagrams.flatMap(({ drawing, members }) =>
      members ? [drawing, members.toggled] : [drawing],
    );
    this.drawn = new Map(drawings.map(({ plantUml, svg }) => [plantUml, svg]));
    return {
      title,
      diagrams,
      types: parts.flatMap((part) => part.model.types),
      notes: model.skipped,
      sources: sources && Object.fromEntries(sources),
    };
  }

  states(project: Project): Promise<LiveDiagram[]> {
    const model = readModel(project);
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
          svg: (await draw(diagram, model, this.drawn)).svg,
        })),
    );
  }
}

async function viewerDiagramOf(
  diagram: Diagram,
  model: Model,
  drawn: Drawn,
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
