import type { Model } from './model.ts';
import { classDiagram } from './plantuml/class-diagram.ts';
import type { Direction } from './plantuml/document.ts';
import { stateDiagram } from './plantuml/state-diagram.ts';
import { renderSvg, widthOf } from './svg/render.ts';
import type { ClassDiagram, Diagram } from './views/diagram.ts';

export interface Drawing {
  readonly plantUml: string;
  readonly svg: string;
}

/** Pictures that were drawn earlier and needn't be drawn again, by their PlantUML. */
export type Drawn = ReadonlyMap<string, string>;

/** A README shrinks a picture to about 850 px. Up to this width, its words are still easy to read. */
const PAGE_WIDTH_PX = 1050;

/** Lays a diagram out downwards or, if it fits a page better that way, sideways. */
export async function draw(diagram: Diagram, model: Model, drawn?: Drawn): Promise<Drawing> {
  if ('machine' in diagram) return drawing(stateDiagram(diagram.machine, model), drawn);
  const sidewaysText = textOf(diagram, 'left to right');
  if (drawn?.has(sidewaysText)) return drawing(sidewaysText, drawn);

  const downwards = await drawing(textOf(diagram, 'top to bottom'), drawn);
  if (drawn?.has(downwards.plantUml) || widthOf(downwards.svg) <= PAGE_WIDTH_PX) return downwards;
  const sideways = await drawing(sidewaysText);
  return widthOf(sideways.svg) < widthOf(downwards.svg) ? sideways : downwards;
}

/** Draws a diagram again with its members switched on or off, running the same way as it did. */
export function drawToggled(
  diagram: ClassDiagram,
  first: Drawing,
  drawn?: Drawn,
): Promise<Drawing> {
  const wasSideways = first.plantUml === textOf(diagram, 'left to right');
  const toggled = { ...diagram, showsMembers: !diagram.showsMembers };
  return drawing(textOf(toggled, wasSideways ? 'left to right' : 'top to bottom'), drawn);
}

function textOf({ view, showsMembers }: ClassDiagram, direction: Direction): string {
  const types = showsMembers ? view.types : view.types.map((type) => ({ ...type, members: [] }));
  return classDiagram({ ...view, types }, direction);
}

async function drawing(plantUml: string, drawn?: Drawn): Promise<Drawing> {
  return { plantUml, svg: drawn?.get(plantUml) ?? (await renderSvg(plantUml)) };
}
