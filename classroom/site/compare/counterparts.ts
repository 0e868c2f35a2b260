/**
 * Finds what each item has become. Keys are tried from the strictest to the loosest, and no item is
 * used twice.
 */
export function counterparts<Item>(
  before: readonly Item[],
  after: readonly Item[],
  keys: readonly ((item: Item) => string)[],
): Map<Item, Item> {
  const found = new Map<Item, Item>();
  const free = new Set(after);
  for (const keyOf of keys) {
    const byKey = new Map([...free].map((item) => [keyOf(item), item]));
    for (const item of before) {
      const match = byKey.get(keyOf(item));
      if (match !== undefined && !found.has(item) && free.delete(match)) found.set(item, match);
    }
  }
  return found;
}
