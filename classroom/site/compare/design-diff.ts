import {
  isClass,
  isInheritance,
  type Member,
  type ModelType,
  type Relation,
} from '../../../uml/model.ts';
import type { ClassView } from '../../../uml/plantuml/class-diagram.ts';
import { counterparts } from './counterparts.ts';
import type { Design } from './design.ts';

/**
 * The types of both builds in one view, marked as added, changed or removed. A class that the extra
 * build imports is the same class; one that it copied is known by its name.
 */
export function designDiff(before: Design, after: Design): ClassView {
  const [oldTypes, newTypes] = [shownTypes(before), shownTypes(after)];
  const became = counterparts(oldTypes, newTypes, [
    ({ name, library, file }) => `${name} ${library} ${file}`,
    ({ name, library }) => `${name} ${library}`,
  ]);
  const origins = new Map([...became].map(([old, type]) => [type, old]));
  const ids = new Map(oldTypes.map((old) => [old.id, became.get(old)?.id ?? `Gone_${old.id}`]));
  const idOf = (oldId: string): string => ids.get(oldId) ?? '';

  const kept = newTypes.map((type): ModelType => {
    const old = origins.get(type);
    if (type.library) return type;
    if (!old) return { ...type, mark: 'added' };
    if (before.fingerprints.get(old.id) === after.fingerprints.get(type.id)) return type;
    return { ...type, mark: 'changed', members: memberDiff(old.members, type.members) };
  });
  const removed = oldTypes
    .filter((old) => !became.has(old))
    .map((old): ModelType => ({
      ...old,
      id: idOf(old.id),
      ...(!old.library && { mark: 'removed' }),
    }));
  const types = [...kept, ...removed];

  const oldLinks = before.model.relations.map((link) => ({
    ...link,
    from: idOf(link.from),
    to: idOf(link.to),
  }));
  return { types, relations: relationDiff(oldLinks, after.model.relations, types) };
}

/** Plain data types would crowd the picture, and show in the source difference anyway. */
function shownTypes({ model }: Design): ModelType[] {
  return model.types.filter(
    (type) => isClass(type) || type.members.some(({ kind }) => kind === 'method'),
  );
}

function signatureOf(member: Member): string {
  return JSON.stringify({ ...member, line: undefined }).replaceAll(/import\(.*?\)\.|\s/g, '');
}

function memberDiff(before: readonly Member[], after: readonly Member[]): Member[] {
  const became = counterparts(before, after, [signatureOf, ({ name }) => name]);
  const origins = new Map([...became].map(([old, member]) => [member, signatureOf(old)]));
  return [
    ...after.map((member): Member => {
      if (origins.get(member) === signatureOf(member)) return member;
      return { ...member, mark: origins.has(member) ? 'changed' : 'added' };
    }),
    ...before.filter((old) => !became.has(old)).map((old): Member => ({ ...old, mark: 'removed' })),
  ];
}

/** An arrow to or from a box that came or went needs no mark of its own. */
function relationDiff(
  before: readonly Relation[],
  after: readonly Relation[],
  types: readonly ModelType[],
): Relation[] {
  const marks = new Map(types.map(({ id, mark }) => [id, mark]));
  const byEnds = (links: readonly Relation[]): Map<string, Relation> =>
    new Map(
      links
        .filter((link) => isInheritance(link) || link.kind === 'association')
        .filter(({ from, to }) => from !== to && marks.has(from) && marks.has(to))
        .map(({ kind, from, to }) => [`${kind} ${from} ${to}`, { kind, from, to }]),
    );
  const [old, now] = [byEnds(before), byEnds(after)];
  return [...new Map([...old, ...now])].map(([key, link]) => {
    const isNews = marks.get(link.from) === 'changed' && old.has(key) !== now.has(key);
    return isNews ? { ...link, mark: now.has(key) ? 'added' : 'removed' } : link;
  });
}
