const MAX_DEPTH = 4;

/** What the page and `check` both say of a game whose `draw` changed this part of its snapshot. */
export function movesInDraw(field: string): string {
  return `The game moves itself in draw(): drawing changed ${field}. The grader draws only now and then, so move things in tick(ms), and let draw(g) only draw.`;
}

/** Draws, and gives the field of the game's snapshot that this changed, if any. */
export function changedBy(draw: () => void, snapshot: () => unknown): string | undefined {
  const before = textOf(snapshot);
  draw();
  const after = textOf(snapshot);
  // A snapshot that differs each time it is taken says nothing about `draw`.
  if (before === after || !before || !after || after !== textOf(snapshot)) return undefined;
  const [earlier, later] = [Object(JSON.parse(before)), Object(JSON.parse(after))];
  const field = Object.keys({ ...earlier, ...later }).find(
    (name) => JSON.stringify(earlier[name]) !== JSON.stringify(later[name]),
  );
  return field === undefined ? 'snapshot()' : `snapshot().${field}`;
}

function textOf(snapshot: () => unknown): string | undefined {
  let value: unknown;
  try {
    value = snapshot();
    return JSON.stringify(value);
  } catch {
    // A game can be played before its snapshot has been written, and then `value` is undefined.
    return JSON.stringify(pruned(value, MAX_DEPTH));
  }
}

/** For a snapshot whose parts link to each other. */
function pruned(value: unknown, depth: number): unknown {
  if (typeof value !== 'object' || value === null) return value;
  if (depth === 0) return null;
  return Object.fromEntries(
    Object.entries(value).map(([name, part]) => [name, pruned(part, depth - 1)]),
  );
}
