/** A cell of a grid. Row 0 is the top one, and column 0 the leftmost. */
export interface Position {
  readonly row: number;
  readonly column: number;
}

/** Rows and columns of cells, each of which holds one item or none. */
export class Grid<Item> {
  private readonly cells: (Item | undefined)[];

  constructor(
    readonly columns: number,
    readonly rows: number,
  ) {
    this.cells = Array<Item | undefined>(columns * rows).fill(undefined);
  }

  contains({ row, column }: Position): boolean {
    return row >= 0 && row < this.rows && column >= 0 && column < this.columns;
  }

  /** Gives `undefined` for an empty cell, and for any place outside the grid. */
  get({ row, column }: Position): Item | undefined {
    const { columns } = this;
    // Games call this most of all, so it doesn't call contains(). The list ends with the last row.
    if (!(row >= 0 && column >= 0 && column < columns)) return undefined;
    return this.cells[row * columns + column];
  }

  set(position: Position, item: Item | undefined): void {
    if (!this.contains(position)) {
      throw new RangeError(`Row ${position.row}, column ${position.column} is outside the grid.`);
    }
    this.cells[position.row * this.columns + position.column] = item;
  }

  /** Is this cell inside the grid, and empty? */
  isFree(position: Position): boolean {
    return this.contains(position) && this.get(position) === undefined;
  }
}
