import { getHeapStatistics, setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';

const MAX_GROWTH = 50 * 2 ** 20;

let afterLast = 0;

/**
 * A page with 8 MB of images in it leaves ten times that behind, and V8 would let the pages of
 * several students pile up.
 */
export function collectGarbageIfMuch(): void {
  if (inUse() < afterLast + MAX_GROWTH) return;
  setFlagsFromString('--expose-gc');
  runInNewContext('gc()');
  afterLast = inUse();
}

function inUse(): number {
  const { used_heap_size: heap, external_memory: buffers } = getHeapStatistics();
  return heap + buffers;
}
