import { groupBy } from '../graph.ts';
import type { ModelType } from '../model.ts';

export interface Folder {
  /** From the folder that holds all the types. `top` is that folder itself. */
  readonly name: string;
  readonly types: readonly ModelType[];
}

/** Splits types by folder, going deeper only where a folder holds more than `limit`. */
export function splitByFolder(types: readonly ModelType[], limit: number): Folder[] {
  const stepAt = (depth: number) => (type: ModelType) => type.file.split('/').slice(0, -1)[depth];
  let shared = 0;
  while (types[0] && stepAt(shared)(types[0]) && groupBy(types, stepAt(shared)).size === 1) {
    shared++;
  }

  const split = (group: readonly ModelType[], path: readonly string[]): Folder[] =>
    [...groupBy(group, stepAt(shared + path.length))].flatMap(([step, inside]) => {
      if (step === undefined) return inParts(path.join('/') || 'top', inside, limit);
      const deeper = [...path, step];
      return inside.length > limit
        ? split(inside, deeper)
        : [{ name: deeper.join('/'), types: inside }];
    });
  return split(types, []).toSorted((a, b) => Number(b.name === 'top') - Number(a.name === 'top'));
}

/** A folder that is only a little over the limit stays whole. */
function inParts(name: string, types: readonly ModelType[], limit: number): Folder[] {
  const count = Math.max(1, Math.round(types.length / limit));
  const size = Math.ceil(types.length / count);
  return Array.from({ length: count }, (_, part) => ({
    name: count > 1 ? `${name}, part ${part + 1}` : name,
    types: types.slice(part * size, (part + 1) * size),
  }));
}
