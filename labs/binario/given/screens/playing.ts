import { html, type TemplateResult } from 'lit-html';
import { Timer } from '#framework';
import { HINT_GEMS } from '../../contract.ts';
import { TO } from '../app/addresses.ts';
import type { App } from '../app/app.ts';
import { focusBoard } from '../canvas/board-element.ts';
import type { BoardGame } from '../canvas/board-game.ts';
import { ERROR_DELAY_MS } from '../canvas/board-picture.ts';
import { purse } from '../parts/bars.ts';
import { confirm } from '../parts/dialog.ts';
import { gems, icon, type IconName } from '../parts/icons.ts';
import { openPuzzleMenu } from '../parts/puzzle-menu.ts';
import { tableLayout } from '../parts/table-layout.ts';
import { clock } from '../parts/words.ts';
import { HintSource } from '../play/hint-source.ts';
import type { Occasion } from '../play/occasion.ts';
import { breachWords } from '../play/rule-words.ts';
import { Sitting } from '../play/sitting.ts';
import { Screen } from './screen.ts';
import { Won } from './won.ts';

/** The time is saved with each move and when the page is hidden. This is in case of a crash. */
const AUTOSAVE_MS = 15_000;
const ZOOM_STEP = 1.4;

export class Playing extends Screen {
  readonly name = 'playing';
  readonly title: string;
  override readonly pace = 'still';
  private readonly sitting: Sitting;
  private readonly board: BoardGame;
  private readonly hints: HintSource;
  private remark = '';
  private readonly autosave = new Timer(AUTOSAVE_MS, () => this.pause());
  private readonly patience = new Timer(ERROR_DELAY_MS, () => this.lookOver());

  constructor(
    app: App,
    private readonly occasion: Occasion,
  ) {
    super(app);
    this.title = occasion.title;
    this.sitting = new Sitting(occasion, app.profile, app.solution, () => this.moved());
    this.hints = new HintSource(this.sitting.table, app.workshop);
    this.board = app.boardFor(this.sitting.table);
  }

  protected override get parent(): string {
    return this.occasion.parent;
  }

  override enter(): void {
    this.pause();
  }

  override exit(): void {
    this.pause();
  }

  override pause(): void {
    this.sitting.pause();
  }

  override catchUp(): void {
    this.sitting.catchUp();
    this.patience.restart();
  }

  override tick(ms: number): void {
    const shown = clock(this.sitting.ms);
    for (const part of [this.sitting, this.autosave, this.patience]) part.tick(ms);
    if (clock(this.sitting.ms) !== shown) this.app.refresh();
  }

  override press(event: KeyboardEvent): void {
    const { table } = this.sitting;
    const key = event.key.toLowerCase();
    if (event.ctrlKey || event.metaKey) {
      if (key !== 'z' && key !== 'y') return;
      event.preventDefault();
      table[key === 'z' && !event.shiftKey ? 'undo' : 'redo']();
    } else if (key.startsWith('arrow')) focusBoard();
    else if (key === 'u') table.undo();
    else if (key === 'r') table.redo();
    else if (key === 'h' && !event.repeat) void this.hint();
    else if (key === '+' || key === '=') this.board.zoomBy(ZOOM_STEP);
    else if (key === '-') this.board.zoomBy(1 / ZOOM_STEP);
    else super.press(event);
  }

  view(): TemplateResult {
    const { app, sitting, board } = this;
    const { table, advice } = sitting;
    const status = html`<span class="clock" role="timer">${clock(sitting.ms)}</span
      >${purse(app.profile.progress.gems)}`;
    const hint = html`Hint ${sitting.isHintPaid ? '' : gems(HINT_GEMS)}`;
    const panel = html`<p class="remark ${advice ? 'gold' : ''}" role="status">
        ${advice?.words ?? this.remark}
      </p>
      <div class="tools">
        ${tool('undo', 'Undo', () => table.undo(), !table.canUndo)}
        ${tool('redo', 'Redo', () => table.redo(), !table.canRedo)}
        ${tool('hint', hint, () => void this.hint())}
        ${tool('reset', 'Reset', () => void this.reset())}
        ${tool('more', 'More', () => void this.openMenu())}
      </div>
      <div class="zoom">
        <button class="round" aria-label="Zoom out" @click=${() => board.zoomBy(1 / ZOOM_STEP)}>
          ${icon('minus')}
        </button>
        <button class="round" aria-label="Fit the board" @click=${() => board.zoomBy(0)}>
          ${icon('fit')}
        </button>
        <button class="round" aria-label="Zoom in" @click=${() => board.zoomBy(ZOOM_STEP)}>
          ${icon('plus')}
        </button>
      </div>`;
    return tableLayout(this.occasion, status, board, panel);
  }

  private moved(): void {
    const { app, sitting } = this;
    if (sitting.table.isWon) {
      return this.changeTo(new Won(app, this.occasion, this.board, sitting.ms));
    }
    app.sound('move');
    this.remark = '';
    this.patience.restart();
  }

  /** The player has stopped to think. */
  private lookOver(): void {
    this.patience.stop();
    this.remarkOnErrors();
    void this.hints.hint();
  }

  private remarkOnErrors(): void {
    const { breaches, isFull } = this.sitting.table;
    const [breach] = breaches;
    if (breach && this.app.profile.save.settings.errors) this.remark = breachWords(breach);
    else this.remark = breach && isFull ? 'The board is full, but a rule is broken somewhere.' : '';
    this.app.refresh();
  }

  private async hint(): Promise<void> {
    const { app, sitting } = this;
    if (!sitting.isHintPaid && app.profile.progress.gems < HINT_GEMS) {
      const words = `A hint costs ${HINT_GEMS} gems, and you have ${app.profile.progress.gems}.`;
      if (await confirm('Not enough gems', words, 'Go to the store')) app.router.go(TO.store);
      return;
    }
    const hint = await this.hints.hint();
    if (!hint) return;
    sitting.buyHint(hint);
    if (sitting.advice) app.sound('hint');
  }

  private async openMenu(): Promise<void> {
    await openPuzzleMenu(this.app, this.sitting.code);
    // Errors may have been switched on or off.
    this.remarkOnErrors();
  }

  private async reset(): Promise<void> {
    const words = "This clears all of your marks, and can't be undone. The clock keeps its time.";
    if (!(await confirm('Reset this puzzle?', words, 'Reset'))) return;
    this.sitting.reset();
    this.remark = '';
  }
}

/** A tool that can't be used stays in reach of Tab, or undoing the last move would lose the focus. */
function tool(picture: IconName, label: unknown, use: () => void, isIdle = false): TemplateResult {
  return html`<button aria-disabled=${isIdle} @click=${use}>${icon(picture)}${label}</button>`;
}
