import { addTo, groupBy, reach } from '../graph.ts';
import { Hierarchy } from '../hierarchy.ts';
import {
  CREATES,
  isClass,
  isInheritance,
  type Model,
  type ModelType,
  type Relation,
} from '../model.ts';
import type { ClassView } from '../plantuml/class-diagram.ts';
import { identifiers } from '../plantuml/identifiers.ts';
import { idsOf, ownTypes, partOf, type ClassDiagram } from './diagram.ts';
import { splitByFolder } from './folders.ts';

/** With more classes than this, the overview shows folders. */
const MAX_CLASSES = 48;
const MAX_FOLDERS = 24;
const MAX_NAMES_IN_FOLDER = 6;

export function overview(model: Model): ClassDiagram {
  const own = ownTypes(model);
  const main = own.some(hasBehaviour) ? own.filter(hasBehaviour) : own;
  const heading = { name: 'overview', title: 'Overview' };
  return main.length > MAX_CLASSES
    ? {
        ...heading,
        caption: 'The folders, and which uses which.',
        view: ofFolders(model),
        showsMembers: true,
      }
    : {
        ...heading,
        caption:
          'The classes and interfaces. A hollow arrowhead means "is a", and a thin one "has a" or, if dashed, "uses".',
        view: ofClasses(model, main),
        showsMembers: false,
      };
}

/** The classes with what they inherit from and hold. Plain data types are left to the detail. */
function ofClasses(model: Model, main: readonly ModelType[]): ClassView {
  const { types, relations } = model;
  const hierarchy = new Hierarchy(relations);
  const own = idsOf(main);
  const classes = idsOf(types.filter(isClass));
  const shown = new Set([
    ...own,
    ...idsOf(ownTypes(model).filter(({ id }) => hierarchy.withAncestors(own).has(id))),
    ...relations
      .filter((link) => own.has(link.from))
      .filter(
        (link) => isInheritance(link) || (link.kind === 'association' && classes.has(link.to)),
      )
      .map(({ to }) => to),
  ]);
  const view = partOf(
    model,
    shown,
    (link) => link.from !== link.to && (isInheritance(link) || own.has(link.from)),
  );
  return { types: view.types, relations: bundled(withFewDependencies(view.relations)) };
}

function hasBehaviour(type: ModelType): boolean {
  return isClass(type) || type.members.some(({ kind }) => kind === 'method');
}

/** Keeps a dependency only if it ties together two parts that nothing else does. */
function withFewDependencies(relations: readonly Relation[]): Relation[] {
  const rank = ({ kind, label }: Relation): number =>
    kind !== 'dependency' ? 0 : label === CREATES ? 1 : 2;
  const neighbours = new Map<string, string[]>();
  return relations
    .toSorted((a, b) => rank(a) - rank(b))
    .filter(({ kind, from, to }) => {
      if (kind === 'dependency' && reach([from], (id) => neighbours.get(id) ?? []).has(to))
        return false;
      addTo(neighbours, from, to);
      addTo(neighbours, to, from);
      return true;
    });
}

/** One arrow for all of a class's fields of one type, with no more words on it than it needs. */
function bundled(relations: readonly Relation[]): Relation[] {
  const bundles = groupBy(relations, ({ kind, from, to }) => `${kind} ${from} ${to}`);
  return [...bundles.values()].map(([{ kind, from, to, multiplicity }, ...others]) => ({
    kind,
    from,
    to,
    ...(others.length > 0 ? { multiplicity: '*' } : multiplicity !== '1' && { multiplicity }),
  }));
}

function ofFolders(model: Model): ClassView {
  const own = ownTypes(model);
  let folders = splitByFolder(own, MAX_CLASSES);
  if (folders.length > MAX_FOLDERS) folders = splitByFolder(own, Infinity);
  const nextId = identifiers();
  const homes = new Map<string, string>();

  const types = folders.map(({ name, types: inside }): ModelType => {
    const id = nextId(`in ${name}`);
    for (const type of inside) homes.set(type.id, id);
    const names = inside
      .toSorted((a, b) => Number(isClass(b)) - Number(isClass(a)))
      .map((type) => type.name);
    const rest = names.splice(MAX_NAMES_IN_FOLDER);
    const rows = rest.length > 0 ? [...names, `and ${rest.length} more`] : names;
    return {
      id,
      name,
      kind: 'folder',
      typeParameters: [],
      members: rows.map((row) => ({
        kind: 'value',
        name: row,
        visibility: 'public',
        modifiers: [],
      })),
      file: name,
      firstLine: 0,
      lastLine: 0,
      roles: [],
    };
  });
  const uses = model.relations.flatMap((link): Relation[] => {
    const [from, to] = [homes.get(link.from), homes.get(link.to)];
    return from && to && from !== to ? [{ kind: 'dependency', from, to }] : [];
  });
  return {
    types,
    relations: [...groupBy(uses, (use) => `${use.from} ${use.to}`).values()].map(([use]) => use),
  };
}
