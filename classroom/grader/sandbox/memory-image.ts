const BLOCK_BYTES = 16 * 1024;

export interface Range {
  readonly start: number;
  readonly end: number;
}

/** A copy of a WebAssembly memory. Putting it back undoes all that a program has done since. */
export class MemoryImage {
  private readonly end: number;
  private readonly parts: readonly (readonly [start: number, bytes: Uint8Array])[];

  /**
   * `unused` is a range whose contents never matter. Nor is text copied that is still as `earlier`
   * has it: that is the source of p5's functions, which QuickJS keeps and never writes to.
   */
  constructor(
    private readonly memory: WebAssembly.Memory,
    unused: Range,
    earlier?: MemoryImage,
  ) {
    const bytes = new Uint8Array(memory.buffer);
    let end = bytes.length;
    while (end > unused.end && isBlank(bytes, end - BLOCK_BYTES)) end -= BLOCK_BYTES;
    this.end = end;
    const ranges = [{ start: 0, end: unused.start }];
    for (let start = unused.end; start < end; start += BLOCK_BYTES) {
      if (earlier?.hasText(start, bytes.subarray(start, start + BLOCK_BYTES))) continue;
      const last = ranges.at(-1);
      if (last?.end === start) last.end += BLOCK_BYTES;
      else ranges.push({ start, end: start + BLOCK_BYTES });
    }
    this.parts = ranges.map((range) => [range.start, bytes.slice(range.start, range.end)]);
  }

  restore(): void {
    const bytes = new Uint8Array(this.memory.buffer);
    for (const [start, part] of this.parts) bytes.set(part, start);
  }

  /** Also clears what lies beyond the image, so that nothing of an earlier program is left. */
  restoreAndWipe(): void {
    this.restore();
    new Uint8Array(this.memory.buffer).fill(0, this.end);
  }

  private hasText(at: number, block: Uint8Array): boolean {
    const [start = 0, bytes] = this.parts.findLast(([from]) => from <= at) ?? [];
    const own = bytes?.subarray(at - start, at - start + block.length);
    return !!own && block.every((byte, index) => byte > 0 && byte < 128 && byte === own[index]);
  }
}

/** In a new QuickJS the first long run of zeros is its C stack: 5 MB that need no copying. */
export function stackOf(memory: WebAssembly.Memory): Range {
  const bytes = new Uint8Array(memory.buffer);
  const MIN_BYTES = 1024 * 1024;
  const MARGIN_BYTES = 256 * 1024;
  let start = 0;
  for (let at = 0; at < bytes.length; at += BLOCK_BYTES) {
    if (isBlank(bytes, at)) continue;
    // Static variables that are still zero lie just below the stack, and must be restored.
    if (at - start >= MIN_BYTES) return { start: start + MARGIN_BYTES, end: at };
    start = at + BLOCK_BYTES;
  }
  return { start: 0, end: 0 };
}

function isBlank(bytes: Uint8Array, start: number): boolean {
  return new Uint32Array(bytes.buffer, start, BLOCK_BYTES / 4).every((word) => word === 0);
}
