/** The starting items and all that can be reached from them, nearest first. */
export function reach<Item>(
  start: Iterable<Item>,
  step: (item: Item) => Iterable<Item>,
): Set<Item> {
  const found = new Set(start);
  // A set's loop also visits what is added along the way.
  for (const item of found) for (const next of step(item)) found.add(next);
  return found;
}

export function addTo<Key, Item>(groups: Map<Key, Item[]>, key: Key, item: Item): void {
  const group = groups.get(key);
  if (group) group.push(item);
  else groups.set(key, [item]);
}

export function groupBy<Key, Item>(
  items: Iterable<Item>,
  keyOf: (item: Item) => Key,
): Map<Key, [Item, ...Item[]]> {
  const groups = new Map<Key, [Item, ...Item[]]>();
  for (const item of items) addTo(groups, keyOf(item), item);
  return groups;
}
