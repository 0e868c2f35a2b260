import type { Random } from '#framework';
import { Hierarchy } from '../../../uml/hierarchy.ts';
import { isClass, type Model, type ModelType } from '../../../uml/model.ts';
import type { HolderQuestion } from './talk.ts';

/** Asks about a class that only one field of the student's can hold, so that there is one right answer. */
export function holderQuestion(
  { relations }: Model,
  own: readonly ModelType[],
  random: Random,
): HolderQuestion | undefined {
  const hierarchy = new Hierarchy(relations);
  const isKind = (id: string, of: string): boolean => hierarchy.withAncestors([id]).has(of);
  const classes = own.filter(isClass);
  const questions = classes.flatMap((held): HolderQuestion[] => {
    const [link, ...rivals] = relations.filter(
      ({ kind, from, to }) =>
        kind === 'association' &&
        own.some(({ id }) => id === from) &&
        (isKind(held.id, to) || isKind(to, held.id)),
    );
    const holder = classes.find(({ id }) => id === link?.from);
    const field = holder?.members.find(({ name }) => name.replace('?', '') === link?.label);
    if (!holder || !field || link?.to !== held.id || rivals.length > 0) return [];
    const { name, file, firstLine } = holder;
    const answer = { name, field: link.label ?? '', file, line: field.line ?? firstLine };
    return [{ kind: 'holder', held: held.name, answer }];
  });
  return random.shuffled(questions)[0];
}
