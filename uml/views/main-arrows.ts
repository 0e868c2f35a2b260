import { addTo, groupBy, reach } from '../graph.ts';
import { CREATES, isInheritance, SUBJECT, type Relation } from '../model.ts';

/**
 * Leaves out the associations that point back or across: of the classes that hold another, it keeps
 * those that are nearer than that one to the classes which nothing holds.
 */
export function outwardsOnly(
  relations: readonly Relation[],
  isOwn: (id: string) => boolean,
): Relation[] {
  const leads = new Map<string, string[]>();
  for (const link of relations) {
    if (isInheritance(link) && isOwn(link.to)) addTo(leads, link.to, link.from);
    if (link.kind === 'association') addTo(leads, link.from, link.to);
  }
  const led = new Set([...leads.values()].flat());
  const depths = new Map<string, number>();
  const descend = (roots: readonly string[]): void => {
    for (const root of roots) depths.set(root, 0);
    for (const [id, depth] of depths) {
      for (const next of leads.get(id) ?? []) if (!depths.has(next)) depths.set(next, depth + 1);
    }
  };
  descend([...leads.keys()].filter((id) => !led.has(id)));
  // Classes that hold each other have no outermost, so the one that holds most stands in.
  const holders = groupBy(
    relations.filter(({ kind }) => kind === 'association'),
    ({ from }) => from,
  );
  for (const [id] of [...holders].toSorted(([, a], [, b]) => b.length - a.length)) {
    if (!depths.has(id)) descend([id]);
  }
  return relations.filter(({ kind, from, to, label, multiplicity }) => {
    const isOutwards = (depths.get(from) ?? -1) < (depths.get(to) ?? Infinity);
    return kind !== 'association' || isOutwards || multiplicity === '*' || label === SUBJECT;
  });
}

/** Keeps a dependency only if it ties together two parts that nothing else does. */
export function withFewDependencies(
  relations: readonly Relation[],
  isOwn: (id: string) => boolean,
): Relation[] {
  // An arrow from a supertype speaks for its subtypes too.
  const subtypes = new Set(relations.filter(isInheritance).map(({ from }) => from));
  const rank = ({ kind, label, from }: Relation): number => {
    if (kind !== 'dependency') return 0;
    if (label === CREATES) return 1;
    return subtypes.has(from) ? 3 : 2;
  };
  const neighbours = new Map<string, string[]>();
  return relations
    .toSorted((a, b) => rank(a) - rank(b))
    .filter(({ kind, from, to }) => {
      // That two classes are both Drawable says nothing of how they work together.
      if (!isOwn(to)) return kind !== 'dependency';
      if (kind === 'dependency' && reach([from], (id) => neighbours.get(id) ?? []).has(to)) {
        return false;
      }
      addTo(neighbours, from, to);
      addTo(neighbours, to, from);
      return true;
    });
}

/** One arrow for all of a class's fields of one type, with no more words on it than it needs. */
export function bundled(relations: readonly Relation[]): Relation[] {
  const bundles = groupBy(relations, ({ kind, from, to }) => `${kind} ${from} ${to}`);
  return [...bundles.values()].map((bundle) => {
    const [{ kind, from, to }] = bundle;
    const isMany = bundle.some(({ multiplicity }) => multiplicity === '*');
    return { kind, from, to, ...(isMany && { multiplicity: '*' }) };
  });
}
