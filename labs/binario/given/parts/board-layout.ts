import { html, type TemplateResult } from 'lit-html';
import { boardCanvas } from '../canvas/board-element.ts';
import type { BoardGame } from '../canvas/board-game.ts';
import type { PuzzleInfo } from '../play/puzzle-info.ts';
import { rulesOf } from '../play/rule-words.ts';
import { topBar } from './bars.ts';
import { capitalised } from './words.ts';

/** A board under its rules. Screens that use this in turn keep the same canvas running. */
export function boardLayout(
  info: PuzzleInfo,
  status: unknown,
  board: BoardGame,
  panel: TemplateResult,
): TemplateResult {
  const { title, parent, puzzle, difficulty } = info;
  const facts = `${capitalised(difficulty)} · ${board.viewport.columns} × ${board.viewport.rows}`;
  return html`<div class="board-layout">
    ${topBar(title, parent, status, facts)}
    <p class="rules">${rulesOf(puzzle)}</p>
    ${boardCanvas(board)}
    <div class="panel">${panel}</div>
  </div>`;
}
