/** A row of a file, as far as reading a grid needs it. */
export interface Row {
  readonly number: number;
  readonly symbols: readonly string[];
}

/**
 * A spreadsheet saves a row of blanks just as it saves a margin, or the gap between two puzzles.
 * If leaving out empty rows and columns makes squares of a grid that isn't one, this gives them.
 */
export function squaresIn(rows: readonly Row[]): Row[][] | undefined {
  const width = rows[0]?.symbols.length ?? 0;
  if (rows.some((row) => row.symbols.length !== width)) return undefined;
  if (width === rows.length && width % 2 === 0) return undefined;

  const used = Array.from({ length: width }, (_, column) =>
    rows.some((row) => row.symbols[column]),
  );
  const [left, right] = [used.indexOf(true), used.lastIndexOf(true) + 1];
  const top = rows.findIndex((row) => !isEmpty(row));
  const spans = [
    [0, width],
    [0, right],
    [left, width],
    [left, right],
  ] as const;
  for (const [from, to] of spans) {
    const narrowed = rows.map(({ number, symbols }) => ({
      number,
      symbols: symbols.slice(from, to),
    }));
    const squares = cut(narrowed, to - from) ?? cut(narrowed.slice(top), to - from);
    if (squares) return squares;
  }
  return undefined;
}

/** Cuts rows into squares with an empty row after each, if they can be cut so. */
function cut(rows: readonly Row[], side: number): Row[][] | undefined {
  if (side <= 0 || side % 2 !== 0) return undefined;
  const squares: Row[][] = [];
  const end = rows.findLastIndex((row) => !isEmpty(row));
  for (let start = 0; start <= end; start += side + 1) {
    const gap = rows[start + side];
    if (start + side > rows.length || (gap && !isEmpty(gap))) return undefined;
    squares.push(rows.slice(start, start + side));
  }
  return squares.length > 0 ? squares : undefined;
}

function isEmpty(row: Row): boolean {
  return row.symbols.every((symbol) => symbol === '');
}
