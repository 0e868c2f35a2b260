import { host } from '#host';
import { Hierarchy } from '../../../uml/hierarchy.ts';
import type { Member } from '../../../uml/model.ts';
import type { Bundle } from '../sandbox/bundle.ts';
import type { StudentClass } from './class-model.ts';

export async function classesIn({ lab, files }: Bundle): Promise<StudentClass[]> {
  const { model, sources } = await host.readTypes(lab, files);
  const { types, relations } = model;
  const hierarchy = new Hierarchy(relations);
  const namesOf = (ids: ReadonlySet<string>): string[] =>
    types.filter(({ id }) => ids.has(id)).map(({ name }) => name);
  return types.flatMap(({ id, name, kind, library, file, members }) => {
    if (
      library ||
      !sources.has(file) ||
      (kind !== 'interface' && kind !== 'class' && kind !== 'abstract class')
    ) {
      return [];
    }
    const ancestors = hierarchy.withAncestors([id]);
    ancestors.delete(id);
    const held = relations.filter((link) => link.kind === 'association' && link.from === id);
    const publicOnes = (...kinds: Member['kind'][]): string[] => [
      ...new Set(
        members
          .filter((each) => each.visibility === 'public' && kinds.includes(each.kind))
          .map((each) => each.name),
      ),
    ];
    return {
      name,
      kind,
      supertypes: namesOf(ancestors),
      holds: namesOf(new Set(held.map(({ to }) => to))),
      publicFields: publicOnes('field'),
      publicMethods: publicOnes('method', 'get', 'set'),
    };
  });
}
