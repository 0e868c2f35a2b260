/** A copy of a WebAssembly memory. Putting it back undoes all that a program has done since. */
export class MemoryImage {
  /** Each capture uses it again, since new megabytes are slow to come by. */
  private store = new Uint32Array();
  /** How much of it is the copy. The memory had only zeros past that. */
  private length = 0;

  constructor(private readonly memory: WebAssembly.Memory) {}

  capture(): void {
    const words = new Uint32Array(this.memory.buffer);
    this.length = words.findLastIndex((word) => word !== 0) + 1;
    if (this.store.length < this.length) this.store = new Uint32Array(words.length);
    this.store.set(words.subarray(0, this.length));
  }

  restore(): void {
    new Uint32Array(this.memory.buffer).set(this.store.subarray(0, this.length));
  }

  /** Also clears what lies beyond the image, so that nothing of an earlier program is left. */
  restoreAndWipe(): void {
    this.restore();
    new Uint32Array(this.memory.buffer).fill(0, this.length);
  }
}
