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
import { boardLayout } from '../parts/board-layout.ts';
import { clock } from '../parts/words.ts';
import { HintSource } from '../play/hint-source.ts';
import type { PuzzleInfo } from '../play/puzzle-info.ts';
import { breachWords } from '../play/rule-words.ts';
import { PuzzleSession } from '../play/puzzle-session.ts';
import { Screen } from './screen.ts';
import { Won } from './won.ts';

/** The time is saved with each move and when the page is hidden. This is in case of a crash. */
const AUTOSAVE_MS = 15_000;
const ZOOM_FACTOR = 1.4;

export class Playing extends Screen {
  readonly name = 'playing';
  readonly title: string;
  override readonly pace = 'still';
  private readonly session: PuzzleSession;
  private readonly board: BoardGame;
  private readonly hints: HintSource;
  private remark = '';
  private readonly autosave = new Timer(AUTOSAVE_MS, () => this.pause());
  private readonly idleTimer = Timer.once(ERROR_DELAY_MS, () => this.onIdle());

  constructor(
    app: App,
    private readonly info: PuzzleInfo,
  ) {
    super(app);
    this.title = info.title;
    this.session = new PuzzleSession(info, app.profile, app.solution, () => this.moved());
    this.hints = new HintSource(this.session.playable, app.solver);
    this.board = app.boardFor(this.session.playable);
  }

  protected override get parent(): string {
    return this.info.parent;
  }

  override enter(): void {
    this.pause();
  }

  override exit(): void {
    this.pause();
  }

  override pause(): void {
    this.session.pause();
  }

  override catchUp(): void {
    this.session.catchUp();
    this.idleTimer.restart();
  }

  override tick(ms: number): void {
    const shown = clock(this.session.ms);
    for (const part of [this.session, this.autosave, this.idleTimer]) part.tick(ms);
    if (clock(this.session.ms) !== shown) this.app.refresh();
  }

  override press(event: KeyboardEvent): void {
    const { playable } = this.session;
    const key = event.key.toLowerCase();
    if (event.ctrlKey || event.metaKey) {
      if (key !== 'z' && key !== 'y') return;
      event.preventDefault();
      playable[key === 'z' && !event.shiftKey ? 'undo' : 'redo']();
    } else if (key.startsWith('arrow')) focusBoard();
    else if (key === 'u') playable.undo();
    else if (key === 'r') playable.redo();
    else if (key === 'h' && !event.repeat) void this.hint();
    else if (key === '+' || key === '=') this.board.zoomBy(ZOOM_FACTOR);
    else if (key === '-') this.board.zoomBy(1 / ZOOM_FACTOR);
    else super.press(event);
  }

  view(): TemplateResult {
    const { app, session, board } = this;
    const { playable, advice } = session;
    const status = html`<span class="clock" role="timer">${clock(session.ms)}</span
      >${purse(app.profile.progress.gems)}`;
    const hint = html`Hint ${session.isHintPaid ? '' : gems(HINT_GEMS)}`;
    const panel = html`<p class="remark ${advice ? 'gold' : ''}" role="status">
        ${advice?.words ?? this.remark}
      </p>
      <div class="tools">
        ${tool('undo', 'Undo', () => playable.undo(), !playable.canUndo)}
        ${tool('redo', 'Redo', () => playable.redo(), !playable.canRedo)}
        ${tool('hint', hint, () => void this.hint())}
        ${tool('reset', 'Reset', () => void this.reset())}
        ${tool('more', 'More', () => void this.openMenu())}
      </div>
      <div class="zoom">
        <button class="round" aria-label="Zoom out" @click=${() => board.zoomBy(1 / ZOOM_FACTOR)}>
          ${icon('minus')}
        </button>
        <button class="round" aria-label="Fit the board" @click=${() => board.zoomBy(0)}>
          ${icon('fit')}
        </button>
        <button class="round" aria-label="Zoom in" @click=${() => board.zoomBy(ZOOM_FACTOR)}>
          ${icon('plus')}
        </button>
      </div>`;
    return boardLayout(this.info, status, board, panel);
  }

  private moved(): void {
    const { app, session } = this;
    if (session.playable.isWon) {
      return this.changeTo(new Won(app, this.info, this.board, session.ms));
    }
    app.sound('move');
    this.remark = '';
    this.idleTimer.restart();
  }

  /** The player has stopped to think. */
  private onIdle(): void {
    this.remarkOnErrors();
    void this.hints.hint();
  }

  private remarkOnErrors(): void {
    const { breaches, isFull } = this.session.playable;
    const [breach] = breaches;
    if (breach && this.app.profile.save.settings.errors) this.remark = breachWords(breach);
    else this.remark = breach && isFull ? 'The board is full, but a rule is broken somewhere.' : '';
    this.app.refresh();
  }

  private async hint(): Promise<void> {
    const { app, session } = this;
    if (!session.isHintPaid && app.profile.progress.gems < HINT_GEMS) {
      const words = `A hint costs ${HINT_GEMS} gems, and you have ${app.profile.progress.gems}.`;
      if (await confirm('Not enough gems', words, 'Go to the store')) app.router.go(TO.store);
      return;
    }
    const hint = await this.hints.hint();
    if (!hint) return;
    session.buyHint(hint);
    if (session.advice) app.sound('hint');
  }

  private async openMenu(): Promise<void> {
    await openPuzzleMenu(this.app, this.session.code);
    // Errors may have been switched on or off.
    this.remarkOnErrors();
  }

  private async reset(): Promise<void> {
    const words = "This clears all of your marks, and can't be undone. The clock keeps its time.";
    if (!(await confirm('Reset this puzzle?', words, 'Reset'))) return;
    this.session.reset();
    this.remark = '';
  }
}

/** A tool that can't be used stays in reach of Tab, or undoing the last move would lose the focus. */
function tool(picture: IconName, label: unknown, use: () => void, isIdle = false): TemplateResult {
  return html`<button aria-disabled=${isIdle} @click=${use}>${icon(picture)}${label}</button>`;
}
