import type { Position } from '#framework';

export interface Direction {
  readonly rows: number;
  readonly columns: number;
}

export const UP: Direction = { rows: -1, columns: 0 };
export const DOWN: Direction = { rows: 1, columns: 0 };
export const LEFT: Direction = { rows: 0, columns: -1 };
export const RIGHT: Direction = { rows: 0, columns: 1 };

/** The position so many cells away. A negative number goes the other way. */
export function offset({ row, column }: Position, direction: Direction, cells = 1): Position {
  return { row: row + cells * direction.rows, column: column + cells * direction.columns };
}
