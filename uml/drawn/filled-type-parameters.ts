import type { Model, Relation } from '../model.ts';
import { wordsIn } from './names.ts';

export interface FilledParameter extends Relation {
  /** The type whose field or supertype says so. */
  readonly owner: string;
}

/**
 * What each generic type holds in this program, which its own source can't say. With a field of
 * `StateMachine<Phase>`, or a subclass of it, a state machine holds a phase.
 */
export function filledTypeParameters({ types, relations }: Model): FilledParameter[] {
  const generic = new Set(
    types.filter((type) => type.typeParameters.length > 0).map(({ id }) => id),
  );
  const argumentsOf = ({ kind, from, to, label = '' }: Relation): string[] =>
    kind === 'association'
      ? relations
          .filter((link) => link.kind === kind && link.from === from && link.label === label)
          .flatMap((link) => (link.to === to ? [] : link.to))
      : types.filter(({ name }) => wordsIn(label).includes(name)).map(({ id }) => id);
  return relations
    .filter(({ kind, to }) => kind !== 'dependency' && generic.has(to))
    .flatMap((link) =>
      argumentsOf(link).map((to): FilledParameter => ({
        kind: 'association',
        from: link.to,
        to,
        owner: link.from,
      })),
    );
}
