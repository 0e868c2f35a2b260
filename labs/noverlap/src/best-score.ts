import type { SaveFormat } from '#framework';

export const BEST_SCORE: SaveFormat<number> = {
  key: 'noverlap.best',
  version: 1,
  empty: 0,
  parse: (stored) => (typeof stored === 'number' && stored >= 0 ? stored : undefined),
};
