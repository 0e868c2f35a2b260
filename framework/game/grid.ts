/** A cell of a grid. Row 0 is the top one, and column 0 the leftmost. */
export interface Position {
  readonly row: number;
  readonly column: number;
}

/** Rows and columns of cells, each of which holds one item or none. */
export class Grid<Item> {
  private readonly cells: (Item | undefined)[][];

  constructor(
    readonly columns: number,
    readonly rows: number,
  ) {
    this.cells = Array.from({ length: rows }, () =>
      Array<Item | undefined>(columns).fill(undefined),
    );
  }

  /** Is this one of the grid's cells? A place between two, such as row 0.5, is not. */
  contains({ row, column }: Position): boolean {
    const isWhole = Number.isInteger(row) && Number.isInteger(column);
    return isWhole && row >= 0 && row < this.rows && column >= 0 && column < this.columns;
  }

  /** Gives `undefined` for an empty cell, and for any place that is not a cell. */
  get({ row, column }: Position): Item | undefined {
    return this.cells[row]?.[column];
  }

  set({ row, column }: Position, item: Item | undefined): void {
    const cells = this.cells[row];
    if (!cells || !this.contains({ row, column })) {
      throw new RangeError(
        `Row ${row}, column ${column} is outside the grid, or between its cells.`,
      );
    }
    cells[column] = item;
  }

  /** Is this cell inside the grid, and empty? */
  isFree(position: Position): boolean {
    return this.contains(position) && this.get(position) === undefined;
  }
}
