import { draw } from '../../../uml/draw.ts';
import { Hierarchy } from '../../../uml/hierarchy.ts';
import {
  isInheritance,
  type Mark,
  type Member,
  type ModelType,
  type Relation,
} from '../../../uml/model.ts';
import type { ClassView } from '../../../uml/plantuml/class-diagram.ts';
import { partOf } from '../../../uml/views/diagram.ts';
import { outwardsOnly } from '../../../uml/views/main-arrows.ts';

/** Past this, PlantUML takes minutes over a picture that nobody could read. */
const MAX_BOXES = 150;

export interface ChangeDiagram {
  readonly names: Readonly<Record<Mark | 'kept', readonly string[]>>;
  /** Missing if nothing changed, or far too much. */
  readonly svg?: string;
}

export async function changeDiagram(diff: ClassView): Promise<ChangeDiagram> {
  const namesOf = (wanted?: Mark): string[] =>
    diff.types
      .filter(({ mark, library }) => mark === wanted && !library)
      .map(({ name }) => name)
      .toSorted();
  const names = {
    added: namesOf('added'),
    changed: namesOf('changed'),
    removed: namesOf('removed'),
    kept: namesOf(),
  };
  const view = focused(diff);
  if (view.types.length === 0 || view.types.length > MAX_BOXES) return { names };
  const diagram = { name: 'changes', title: 'Changes', caption: '', view, showsMembers: true };
  const { svg } = await draw(diagram, { ...view, machines: [], skipped: [] });
  return { names, svg };
}

/** The marked boxes, and the student's own classes that they inherit from. */
function focused(diff: ClassView): ClassView {
  const hierarchy = new Hierarchy(diff.relations);
  const byId = new Map(diff.types.map((type) => [type.id, type]));
  const marked = new Set(diff.types.filter(({ mark }) => mark).map(({ id }) => id));
  const parents = diff.relations
    .filter((link) => isInheritance(link) && marked.has(link.from) && !byId.get(link.to)?.library)
    .map(({ to }) => to);
  const { types, relations } = partOf(diff, new Set([...marked, ...parents]));

  const inheritedBy = ({ id }: ModelType): string[] =>
    [...hierarchy.withAncestors([id])]
      .filter((other) => other !== id && !marked.has(other))
      .flatMap((other) => byId.get(other)?.members ?? [])
      .map(({ name }) => name);
  // A new subclass changes the game through what it overrides, so those are the members to show.
  const membersOf = (type: ModelType): Member[] => {
    if (type.mark !== 'added') return type.members.filter(({ mark }) => mark);
    const inherited = inheritedBy(type);
    return type.members
      .filter(({ kind, name }) => kind === 'method' && inherited.includes(name))
      .map((member) => ({ ...member, parameters: [], type: undefined }));
  };
  const main = new Set<Relation>(outwardsOnly(relations, () => true));
  return {
    types: types.map((type) => ({ ...type, roles: [], members: membersOf(type) })),
    relations: relations.filter(
      (link) =>
        link.mark !== undefined || isInheritance(link) || (main.has(link) && marked.has(link.from)),
    ),
  };
}
