/**
 * The Iterator pattern: an object that hands out a collection's items one by one, so that a loop
 * needn't know how they are stored or in what order to walk them.
 *
 * Extend this class and write `hasNext()` and `advance()`. Then either loop works:
 *
 *     while (cells.hasNext()) use(cells.next());
 *     for (const cell of cells) use(cell);
 *
 * @pattern Iterator: Iterator, ConcreteIterator
 */
export abstract class BaseIterator<Item> implements Iterable<Item> {
  abstract hasNext(): boolean;

  /** Returns the next item and moves past it. Only called while `hasNext()` is true. */
  protected abstract advance(): Item;

  next(): Item {
    if (!this.hasNext()) throw new Error('This iterator has no more items. Ask hasNext() first.');
    return this.advance();
  }

  *[Symbol.iterator](): Iterator<Item> {
    while (this.hasNext()) yield this.next();
  }
}
