import { html, type TemplateResult } from 'lit-html';
import { HINT_GEMS } from '../../contract.ts';
import type { BoardGame } from '../canvas/board-game.ts';
import type { PuzzleSession } from '../play/puzzle-session.ts';
import { gems, icon, type IconName } from './icons.ts';

export const ZOOM_FACTOR = 1.4;

export interface ToolActions {
  pencil(): void;
  hint(): void;
  reset(): void;
  more(): void;
}

/** The buttons under a board. */
export function playTools(session: PuzzleSession, actions: ToolActions): TemplateResult {
  const { playable } = session;
  const hint = html`Hint ${session.isHintFree ? '' : gems(HINT_GEMS)}`;
  return html`<div class="tools">
    ${tool('undo', 'Undo', () => playable.undo(), !playable.canUndo)}
    ${tool('redo', 'Redo', () => playable.redo(), !playable.canRedo)}
    <button aria-pressed=${playable.usesPencil} @click=${() => actions.pencil()}>
      ${icon('pencil')}Pencil
    </button>
    ${tool('hint', hint, () => actions.hint())} ${tool('reset', 'Reset', () => actions.reset())}
    ${tool('more', 'More', () => actions.more())}
  </div>`;
}

export function zoomTools(board: BoardGame): TemplateResult {
  const button = (label: string, picture: IconName, factor: number): TemplateResult =>
    html`<button class="round" aria-label=${label} @click=${() => board.zoomBy(factor)}>
      ${icon(picture)}
    </button>`;
  return html`<div class="zoom">
    ${button('Zoom out', 'minus', 1 / ZOOM_FACTOR)} ${button('Fit the board', 'fit', 0)}
    ${button('Zoom in', 'plus', ZOOM_FACTOR)}
  </div>`;
}

/** A tool that can't be used stays in reach of Tab, or undoing the last move would lose the focus. */
function tool(picture: IconName, label: unknown, use: () => void, isIdle = false): TemplateResult {
  return html`<button aria-disabled=${isIdle} @click=${use}>${icon(picture)}${label}</button>`;
}
