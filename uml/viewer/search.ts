import type { ModelType } from '../model.ts';

export interface Match {
  readonly type: ModelType;
  /** The member that matched, if it wasn't the type. */
  readonly member?: string;
}

/** Each type and member whose name holds the query, which may be `Pill.turn`. The closest come first. */
export function search(types: readonly ModelType[], query: string): Match[] {
  const wanted = query.toLowerCase().replaceAll(/\s|\(.*/g, '');
  if (!wanted) return [];
  const [, owner = '', part = wanted] = /^(.*)(?:\.|::)(.*)$/.exec(wanted) ?? [];
  const holds = (name: string, text: string): boolean => name.toLowerCase().includes(text);
  const matches = types.flatMap((type): Match[] => {
    // What an alias stands for is shown as its member, but `Record<Way, Key>` is no name.
    const named = type.members.filter(({ kind, name }) => kind !== 'value' || !/[<({]/.test(name));
    const members = new Set(holds(type.name, owner) ? named.map(({ name }) => name) : []);
    return [
      ...(holds(type.name, wanted) ? [{ type }] : []),
      ...[...members].filter((name) => holds(name, part)).map((member) => ({ type, member })),
    ];
  });
  const distance = ({ type, member }: Match): number => {
    if (member === undefined) return type.name.length - wanted.length;
    return 0.5 + member.length - part.length + (owner ? type.name.length - owner.length : 0);
  };
  return matches.toSorted((a, b) => distance(a) - distance(b));
}

export function labelOf({ type, member }: Match): string {
  return member === undefined ? type.name : `${type.name}.${member}`;
}
