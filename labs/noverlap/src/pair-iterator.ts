import { BaseIterator } from '#framework';

/** Hands out each pair of a list's items once, in place of two nested loops. */
export class PairIterator<Item> extends BaseIterator<[Item, Item]> {
  private first = 0;
  private second = 1;

  constructor(private readonly items: readonly Item[]) {
    super();
  }

  hasNext(): boolean {
    return this.second < this.items.length;
  }

  protected advance(): [Item, Item] {
    // hasNext() has seen to it that both are in the list.
    const pair = [this.items[this.first], this.items[this.second]] as [Item, Item];
    this.first++;
    if (this.first === this.second) {
      this.first = 0;
      this.second++;
    }
    return pair;
  }
}
