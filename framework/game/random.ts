/** Random numbers that repeat: one seed gives one sequence, on every machine. */
export class Random {
  private state: number;

  constructor(seed: number) {
    this.state = seed | 0;
  }

  /** At least 0 and less than 1, like `Math.random()`. */
  next(): number {
    // SplitMix: count up by a big odd number, and scramble the count's bits.
    this.state = (this.state + 0x9e3779b9) | 0;
    let bits = Math.imul(this.state ^ (this.state >>> 16), 0x21f0aaad);
    bits = Math.imul(bits ^ (bits >>> 15), 0x735a2d97);
    return ((bits ^ (bits >>> 15)) >>> 0) / 2 ** 32;
  }

  between(min: number, max: number): number {
    return min + this.next() * (max - min);
  }

  /** A whole number from `min` to `max`, both included. */
  integer(min: number, max: number): number {
    return Math.floor(this.between(min, max + 1));
  }

  pick<Item>(items: readonly Item[]): Item {
    const item = items[this.integer(0, items.length - 1)];
    if (item === undefined) throw new Error('There is nothing to pick from an empty list.');
    return item;
  }

  shuffled<Item>(items: readonly Item[]): Item[] {
    const result = [...items];
    items.forEach((item, index) => {
      // Each item in turn takes a random place so far, and sends the one that was there to the end.
      const place = this.integer(0, index);
      result[index] = result[place] as Item;
      result[place] = item;
    });
    return result;
  }

  /** A seed for a further sequence. Two `new Random(seed)` from it give two players equal luck. */
  nextSeed(): number {
    return this.integer(0, 2 ** 32 - 1);
  }
}
