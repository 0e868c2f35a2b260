/** Who has each fingerprint. A large class has millions, so they lie in flat arrays and not in a Map of lists. */
export class Owners {
  /** In order, each as often as it is owned. Its owner is at the same index of `places`. */
  private readonly hashes: Int32Array;
  private readonly places: Int32Array;

  constructor(owners: readonly { place: number; hashes: Int32Array }[]) {
    this.hashes = new Int32Array(owners.reduce((sum, { hashes }) => sum + hashes.length, 0));
    let end = 0;
    for (const { hashes } of owners) {
      this.hashes.set(hashes, end);
      end += hashes.length;
    }
    this.hashes.sort();
    this.places = new Int32Array(end);
    const filled = new Int32Array(end);
    for (const { place, hashes } of owners) {
      for (const hash of hashes) {
        const start = this.startOf(hash);
        const count = filled[start] ?? 0;
        this.places[start + count] = place;
        filled[start] = count + 1;
      }
    }
  }

  of(hash: number): Int32Array {
    return this.places.subarray(this.startOf(hash), this.startOf(hash + 1));
  }

  private startOf(hash: number): number {
    let [low, high] = [0, this.hashes.length];
    while (low < high) {
      const middle = (low + high) >>> 1;
      if ((this.hashes[middle] ?? 0) < hash) low = middle + 1;
      else high = middle;
    }
    return low;
  }
}
