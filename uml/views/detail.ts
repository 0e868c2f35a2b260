import { groupBy } from '../graph.ts';
import { Hierarchy } from '../hierarchy.ts';
import type { Model, ModelType, Relation } from '../model.ts';
import type { ClassView } from '../plantuml/class-diagram.ts';
import { idsOf, ownTypes, partOf, type ClassDiagram } from './diagram.ts';
import { splitByFolder } from './folders.ts';

/** One picture of more types than this is too big to find one's way in. */
const MAX_TYPES = 24;
const MAX_DEPENDENCIES = 8;

/** Every type of the project with every member: in one diagram, or else in one for each folder. */
export function detailDiagrams(model: Model): ClassDiagram[] {
  const own = ownTypes(model);
  const hierarchy = new Hierarchy(model.relations);
  const diagram = (name: string, title: string, types: readonly ModelType[]): ClassDiagram => ({
    name,
    title,
    caption:
      'Every member: + is public, # protected and - private. A type from elsewhere shows only its name.',
    view: viewOf(model, hierarchy, idsOf(types)),
    showsMembers: true,
  });
  const folders = own.length > MAX_TYPES ? splitByFolder(own, MAX_TYPES) : [];
  if (folders.length < 2) return [diagram('detail', 'Detail', own)];
  return folders.map(({ name, types }) => diagram(`detail-${name}`, `Detail: ${name}`, types));
}

function viewOf(model: Model, hierarchy: Hierarchy, focus: ReadonlySet<string>): ClassView {
  const leaving = model.relations.filter(({ from }) => focus.has(from));
  const uses = new Set(model.relations.map(({ from, to }) => `${from} ${to}`));
  const isCrowded = leaving.filter(({ kind }) => kind === 'dependency').length > MAX_DEPENDENCIES;
  const states = new Set(
    model.machines.flatMap((machine) => machine.states.flatMap(({ types }) => types)),
  );
  const aliases = idsOf(model.types.filter(({ kind }) => kind === 'type'));
  const telling = new Set(
    leaving.filter(({ kind, from, to, label }) => {
      if (kind !== 'dependency' || !isCrowded) return true;
      // Which state creates which is for the state diagram to show.
      if (label) return !(states.has(from) && states.has(to));
      // The signatures name an alias, and its box is here anyway.
      if (focus.has(to) && aliases.has(to)) return false;
      // Each `draw(g: Graphics)` would add an arrow that the supertype's has said already.
      const [, ...ancestors] = hierarchy.withAncestors([from]);
      return !ancestors.some((id) => id === to || uses.has(`${id} ${to}`));
    }),
  );
  const shown = new Set([...focus, ...[...telling].map(({ to }) => to)]);
  const { types, relations } = partOf(model, shown, (link) => telling.has(link));
  return {
    types: types.map((type) => (focus.has(type.id) ? type : { ...type, members: [] })),
    relations: sharingArrows(relations),
  };
}

/** Fields of one type and multiplicity share an arrow. */
function sharingArrows(relations: readonly Relation[]): Relation[] {
  const bundles = groupBy(
    relations,
    (link) => `${link.kind} ${link.from} ${link.to} ${link.multiplicity}`,
  );
  return [...bundles.values()].map((bundle) => ({
    ...bundle[0],
    label: bundle.flatMap(({ label }) => label ?? []).join(', '),
  }));
}
