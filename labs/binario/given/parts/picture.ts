import { html, svg, type TemplateResult } from 'lit-html';
import { BLANK, type Board } from '../../contract.ts';
import { CellIterator } from '../canvas/cell-iterator.ts';

/** A still board, for menus and for paper. */
export function picture(board: Board): TemplateResult {
  const tiles = { X: '', O: '', [BLANK]: '' };
  let marks = '';
  for (const { row, column, cell } of new CellIterator(board)) {
    const corner = `M${10 * column} ${10 * row}`;
    tiles[cell === 'X' || cell === 'O' ? cell : BLANK] += `${corner}h10v10h-10z`;
    if (cell === 'X') marks += `${corner}m3 3l4 4m0-4l-4 4`;
    if (cell === 'O') marks += `${corner}m2.6 5a2.4 2.4 0 1 0 4.8 0a2.4 2.4 0 1 0-4.8 0`;
  }
  const [width, height] = [10 * (board[0]?.length ?? 0), 10 * board.length];
  return html`<svg class="picture" viewBox="-1 -1 ${width + 2} ${height + 2}" aria-hidden="true">
    <rect class="holes" width=${width} height=${height} />
    ${Object.entries(tiles).map(([cell, path]) => svg`<path class="tiles" data-cell=${cell} d=${path} />`)}
    <path class="marks" d=${marks} />
  </svg>`;
}
