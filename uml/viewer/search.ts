import type { ModelType } from '../model.ts';

export interface Match {
  readonly type: ModelType;
  /** The member whose name matched, if the type's own didn't. */
  readonly member?: string;
}

/** The types whose name, or a member's, holds the query. The closest come first. */
export function search(types: readonly ModelType[], query: string): Match[] {
  const wanted = query.trim().toLowerCase();
  if (!wanted) return [];
  const holds = ({ name }: { name: string }): boolean => name.toLowerCase().includes(wanted);
  return [
    ...types
      .filter(holds)
      .toSorted((a, b) => a.name.length - b.name.length)
      .map((type) => ({ type })),
    ...types
      .filter((type) => !holds(type) && type.members.some(holds))
      .map((type) => ({ type, member: type.members.find(holds)?.name })),
  ];
}
