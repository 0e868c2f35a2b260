import { isClass, isInheritance, type Model, type ModelType, type Relation } from '../model.ts';
import type { ClassView } from '../plantuml/class-diagram.ts';
import { identifiers } from '../plantuml/identifiers.ts';
import { idsOf, ownTypes, partOf, type ClassDiagram } from './diagram.ts';
import { splitByFolder } from './folders.ts';
import { bundled, outwardsOnly, withFewDependencies } from './main-arrows.ts';

/** With more classes than this, the overview borrows only superclasses. */
const ROOMY_CLASSES = 24;
/** With more than this, it shows folders. */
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
          'The classes and their main ties. A hollow arrowhead means "is a", and a thin one "has a" or, if dashed, "uses".',
        view: ofClasses(model, main),
        showsMembers: false,
      };
}

function hasBehaviour(type: ModelType): boolean {
  return isClass(type) || type.members.some(({ kind }) => kind === 'method');
}

/** The classes with what they inherit from and hold. Plain data types are left to the detail. */
function ofClasses(model: Model, main: readonly ModelType[]): ClassView {
  const isCrowded = main.length > ROOMY_CLASSES;
  const own = idsOf(main);
  const isOwn = (id: string): boolean => own.has(id);
  const classes = idsOf(model.types.filter(isClass));
  const isWorthABox = (link: Relation): boolean => {
    if (isCrowded) return link.kind === 'extends' && classes.has(link.to);
    return isInheritance(link) || (link.kind === 'association' && classes.has(link.to));
  };
  const shown = new Set([
    ...own,
    ...model.relations.filter((link) => isOwn(link.from) && isWorthABox(link)).map(({ to }) => to),
  ]);
  const { types, relations } = partOf(
    model,
    shown,
    (link) => link.from !== link.to && isOwn(link.from),
  );
  return {
    types: types.map((type) => ({ ...type, typeParameters: [] })),
    relations: bundled(withFewDependencies(outwardsOnly(relations, isOwn), isOwn)),
  };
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
  return { types, relations: bundled(uses) };
}
