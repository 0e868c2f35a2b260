import type { World } from './world.ts';

const MAX_DEPTH = 4;

/** What the page and `check` both say of a game whose `draw` changed this part of its snapshot. */
export function movesInDraw(field: string): string {
  return `The game moves itself in draw(): drawing changed ${field}. The grader draws only now and then, so move things in tick(ms), and let draw(g) only draw.`;
}

/** Draws, and gives the field of the game's snapshot that this changed, if any. */
export function changedBy(draw: () => void, world: World): string | undefined {
  const before = snapshotOf(world);
  draw();
  const after = snapshotOf(world);
  // A snapshot that differs each time it is taken says nothing about `draw`.
  if (before === after || !before || !after || after !== snapshotOf(world)) return undefined;
  const [earlier, later] = [Object(JSON.parse(before)), Object(JSON.parse(after))];
  const field = Object.keys({ ...earlier, ...later }).find(
    (name) => JSON.stringify(earlier[name]) !== JSON.stringify(later[name]),
  );
  return field === undefined ? 'snapshot()' : `snapshot().${field}`;
}

function snapshotOf(world: World): string | undefined {
  try {
    return world.run(() => {
      const snapshot = world.game?.snapshot();
      try {
        return JSON.stringify(snapshot);
      } catch {
        return JSON.stringify(pruned(snapshot, MAX_DEPTH));
      }
    });
  } catch {
    // A game can be played before its snapshot has been written.
    return undefined;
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
