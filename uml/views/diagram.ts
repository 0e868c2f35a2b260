import type { Machine, ModelType, Relation } from '../model.ts';
import type { ClassView } from '../plantuml/class-diagram.ts';

interface Heading {
  /** The name of its files, without the extension. */
  readonly name: string;
  readonly title: string;
  /** A sentence on how to read it. */
  readonly caption: string;
}

export interface ClassDiagram extends Heading {
  readonly view: ClassView;
  /** Whether the boxes list their members, unless a reader asks otherwise. */
  readonly showsMembers: boolean;
}

export interface StateDiagram extends Heading {
  readonly machine: Machine;
}

export type Diagram = ClassDiagram | StateDiagram;

/** The part of a view that holds some of its types, and the arrows between them. */
export function partOf(
  { types, relations }: ClassView,
  ids: ReadonlySet<string>,
  keep: (relation: Relation) => boolean = () => true,
): ClassView {
  return {
    types: types.filter(({ id }) => ids.has(id)),
    relations: relations.filter((link) => ids.has(link.from) && ids.has(link.to) && keep(link)),
  };
}

export function idsOf(types: readonly ModelType[]): Set<string> {
  return new Set(types.map(({ id }) => id));
}

export function ownTypes({ types }: ClassView): ModelType[] {
  return types.filter(({ library }) => !library);
}

/** The first machine keeps the plain name, so adding another renames no file. */
export function headingFor(
  machine: Machine,
  machines: readonly Machine[],
  name: string,
  title: string,
): Omit<Heading, 'caption'> {
  return {
    name: machine === machines[0] ? name : `${name}-${machine.name}`,
    title: machines.length === 1 ? title : `${title}: ${machine.name}`,
  };
}
