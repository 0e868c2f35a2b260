import { groupBy } from '../graph.ts';
import { pathOf, type Model, type ModelType } from '../model.ts';
import type { Box, DrawnDiagram } from './drawn-diagram.ts';
import { keyOf, memberNamesIn } from './names.ts';

type Links = readonly { from: string; to: string }[];

/** A match may lead to its neighbours' in the next round. */
const ROUNDS = 4;
/** The share of what a box shows that its class must have. */
const MIN_FIT = 0.5;

/** The type that a box names. Of several, it is the one that it tells most about. */
export function typeNamedBy(box: Box, { types }: Model): ModelType | undefined {
  const members = new Set(memberTraits(box.rows.flatMap(memberNamesIn)));
  const rank = (type: ModelType): number[] =>
    [
      box.origin !== undefined && [type.library, pathOf(type)].includes(box.origin),
      !type.library,
      type.name.includes('.') && [box.name, box.id].some((name) => name.endsWith(type.name)),
      type.id === box.id,
      type.name === box.name,
      ownTraits(type).filter((trait) => members.has(trait)).length,
    ].map(Number);
  // `class "The player's ship" as Ship` is Ship.
  const key = [box.name, box.id]
    .map(keyOf)
    .find((each) => types.some(({ name }) => keyOf(name) === each));
  return types
    .filter(({ name }) => keyOf(name) === key)
    .toSorted((a, b) => rank(b).reduce((order, n, at) => order || n - (rank(a)[at] ?? 0), 0))[0];
}

/**
 * Finds the classes that were built under another name, by their members and neighbours. A box
 * that names a type has that type's id. It gives the type of each other box that it can place.
 */
export function renamedTypes(diagram: DrawnDiagram, model: Model): Map<string, ModelType> {
  const renamed = new Map<string, ModelType>();
  const byId = new Map(model.types.map((type) => [type.id, type]));
  const traits = new Map(
    model.types.map((type) => {
      const neighbours = neighbourTraits(type.id, model.relations, (id) => id);
      return [type, new Set([...ownTraits(type), ...neighbours])];
    }),
  );
  const owners = groupBy(
    [...traits].flatMap(([type, all]) => (type.library ? [] : [...all])),
    (trait) => trait,
  );
  // That a class has `draw`, as ten others do, says little.
  const weightOf = (trait: string): number => 1 / (owners.get(trait)?.length ?? 1);
  const likeness = (shown: readonly string[], type: ModelType): number => {
    const shared = shown.filter((trait) => traits.get(type)?.has(trait));
    const weight = shared.reduce((total, trait) => total + weightOf(trait), 0);
    const fit = weight / (weight + shown.length - shared.length);
    // Of two that have the same, the one with less besides is more alike.
    return fit >= MIN_FIT ? weight + 0.001 / (traits.get(type)?.size ?? 1) : 0;
  };

  for (let round = 0; round < ROUNDS; round++) {
    const placeOf = (id: string): string | undefined => (renamed.get(id) ?? byId.get(id))?.id;
    const taken = new Set(diagram.boxes.map(({ id }) => placeOf(id)));
    const free = model.types.filter(({ id, library }) => !library && !taken.has(id));
    const pairs = diagram.boxes.flatMap((box) => {
      const named = byId.get(box.id);
      if (renamed.has(box.id) || (named && (!named.library || box.origin))) return [];
      const shown = [
        ...new Set([
          ...memberTraits(box.rows.flatMap(memberNamesIn)),
          ...neighbourTraits(box.id, diagram.arrows, placeOf),
        ]),
      ];
      // Someone's plan for a `Game` of their own need not mean the library's.
      if (named && likeness(shown, named) > 0) return [];
      const alike = free
        .map((type) => ({ box, type, score: likeness(shown, type) }))
        .filter(({ score }) => score > 0);
      return alike.length > 1 ? alike.filter(({ score }) => score >= 1) : alike;
    });
    const [byBox, byType] = [groupBy(pairs, ({ box }) => box), groupBy(pairs, ({ type }) => type)];
    for (const [box, choices] of byBox) {
      const best = clearBest(choices);
      if (best && best === clearBest(byType.get(best.type) ?? [])) renamed.set(box.id, best.type);
    }
  }
  return renamed;
}

function clearBest<Pair extends { score: number }>(pairs: readonly Pair[]): Pair | undefined {
  const [first, second] = pairs.toSorted((a, b) => b.score - a.score);
  return first?.score === second?.score ? undefined : first;
}

function ownTraits({ members }: ModelType): string[] {
  return memberTraits(members.flatMap(({ name }) => memberNamesIn(name)));
}

function memberTraits(names: readonly string[]): string[] {
  return names.map(keyOf).filter((key) => key !== 'constructor');
}

function neighbourTraits(
  id: string,
  links: Links,
  placeOf: (id: string) => string | undefined,
): string[] {
  return links.flatMap(({ from, to }) => {
    const other = (from === id) !== (to === id) && placeOf(from === id ? to : from);
    return other ? `${from === id ? 'to' : 'from'} ${other}` : [];
  });
}
