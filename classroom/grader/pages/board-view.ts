import { html, nothing, svg, type TemplateResult } from 'lit-html';
import type { BoardKey } from '../../project/lab-value.ts';
import { partsOf, type Board } from '../grading/boards.ts';
import { withPlaces } from './place-view.ts';

const CELL_PX = 17;
const MAX_ROWS = 64;

/** A text with its boards drawn. A cell that is otherwise in the board of `other` is outlined. */
export function withBoards(text: string, key: BoardKey = {}, other = ''): unknown[] {
  const parts = partsOf(text, key);
  const rivals = partsOf(other, key).filter((part) => typeof part !== 'string');
  let count = 0;
  return parts.map((part) =>
    typeof part === 'string' ? withPlaces(part) : boardView(part, key, rivals[count++]),
  );
}

export function keyView(key: BoardKey, isCompared: boolean): TemplateResult {
  const sample = (drawing: unknown, name: string): TemplateResult =>
    html`<li><svg viewBox="0 0 1 1" aria-hidden="true">${drawing}</svg> ${name}</li>`;
  return html`<ul class="board-key muted" aria-label="Key">
    ${Object.entries(key).map(([letter, { name }]) => sample(cellView(letter, key), name))}
    ${isCompared ? sample(outline(), 'differs') : nothing}
  </ul>`;
}

function boardView(board: Board, key: BoardKey, rival?: Board): TemplateResult {
  // Both boards show the same rows, so that they line up.
  const numbers = [...board.rows.keys(), ...(rival?.rows.keys() ?? [])];
  const first = Math.min(...numbers);
  const count = Math.min(MAX_ROWS, Math.max(...numbers) - first + 1);
  const rows = Array.from({ length: count }, (_, at) => first + at);
  const columns = Array.from({ length: board.columns }, (_, at) => at);
  const letterAt = ({ rows: letters }: Board, row: number, column: number): string =>
    letters.get(row)?.[column] ?? '.';
  const cell = (row: number, column: number): TemplateResult => {
    const letter = letterAt(board, row, column);
    const differs = rival && letterAt(rival, row, column) !== letter;
    return svg`<g transform="translate(${column} ${row})">
      ${cellView(letter, key)}${differs ? outline() : nothing}
    </g>`;
  };
  const label = (number: number, x: number, y: number): TemplateResult =>
    svg`<text class="number" x=${x} y=${y}>${number}</text>`;
  return html`<svg
    class="board"
    role="img"
    aria-label=${[...board.rows].map(([row, letters]) => `Row ${row}: ${letters}`).join('; ')}
    width=${(columns.length + 1.3) * CELL_PX}
    viewBox="-1.2 ${first - 1} ${columns.length + 1.3} ${count + 1.1}"
  >
    ${columns.map((column) => label(column, column + 0.5, first - 0.5))}
    ${rows.map((row) => [label(row, -0.6, row + 0.5), columns.map((at) => cell(row, at))])}
  </svg>`;
}

function cellView(letter: string, key: BoardKey): TemplateResult {
  const { colour, shape = 'square' } = key[letter] ?? {};
  const piece =
    shape === 'round'
      ? svg`<circle cx=".5" cy=".5" r=".44" fill=${colour} />`
      : svg`<rect x=".07" y=".07" width=".86" height=".86" rx=".12" fill=${colour} />`;
  return svg`<rect class="ground" x=".03" y=".03" width=".94" height=".94" />
    ${colour ? [piece, svg`<text x=".5" y=".5">${letter}</text>`] : nothing}`;
}

function outline(): TemplateResult {
  return svg`<rect class="differs" x=".04" y=".04" width=".92" height=".92" />`;
}
