import { html, type TemplateResult } from 'lit-html';
import { Timer } from '#framework';
import { keyOf } from '#sketch';
import { HINT_GEMS } from '../../contract.ts';
import { TO } from '../app/addresses.ts';
import type { App } from '../app/app.ts';
import { focusBoard } from '../canvas/board-element.ts';
import type { BoardGame } from '../canvas/board-game.ts';
import { ERROR_DELAY_MS } from '../canvas/board-picture.ts';
import { purse } from '../parts/bars.ts';
import { ask, confirm, isAsking } from '../parts/dialog.ts';
import { icon } from '../parts/icons.ts';
import { playTools, ZOOM_FACTOR, zoomTools } from '../parts/play-tools.ts';
import { openPuzzleMenu } from '../parts/puzzle-menu.ts';
import { boardLayout } from '../parts/board-layout.ts';
import { clock } from '../parts/words.ts';
import { HintSource } from '../play/hint-source.ts';
import type { PuzzleInfo } from '../play/puzzle-info.ts';
import { breachWords } from '../play/rule-words.ts';
import { PuzzleSession } from '../play/puzzle-session.ts';
import { pastWin } from '../play/win-result.ts';
import { Screen } from './screen.ts';
import { Won } from './won.ts';

/** The time is saved with each move and when the page is hidden. This is in case of a crash. */
const AUTOSAVE_MS = 15_000;
const LETTER_KEYS = ['KeyU', 'KeyR', 'KeyP', 'KeyH', 'KeyY', 'KeyZ'];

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

  override wait(): void {
    this.pause();
    if (!isAsking()) void ask('Paused', html`<p>The clock has stopped.</p>`, undefined, 'Resume');
  }

  override catchUp(): void {
    this.session.catchUp();
    this.idleTimer.restart();
    if (this.session.isWonElsewhere) void this.showWinFromElsewhere();
  }

  override beforePrint(): void {
    this.app.router.go(TO.sheet([this.session.code]));
  }

  override tick(ms: number): void {
    this.session.playable.tick(ms);
    if (isAsking()) return;
    const shown = clock(this.session.ms);
    for (const part of [this.session, this.autosave, this.idleTimer]) part.tick(ms);
    if (clock(this.session.ms) !== shown) this.app.refresh();
  }

  override press(event: KeyboardEvent): void {
    const { playable } = this.session;
    const letter = /^Key(.)$/.exec(keyOf(event, LETTER_KEYS))?.[1];
    const key = (letter ?? event.key).toLowerCase();
    if (event.ctrlKey || event.metaKey) {
      if (key !== 'z' && key !== 'y') return;
      event.preventDefault();
      playable[key === 'z' && !event.shiftKey ? 'undo' : 'redo']();
    } else if (key.startsWith('arrow')) focusBoard();
    else if (key === 'u') playable.undo();
    else if (key === 'r') playable.redo();
    else if (key === 'p' && !event.repeat) this.togglePencil();
    else if (key === 'escape' && this.session.advice) this.putHintAway();
    else if (key === 'h' && !event.repeat) void this.hint();
    else if (key === '+' || key === '=') this.board.zoomBy(ZOOM_FACTOR);
    else if (key === '-') this.board.zoomBy(1 / ZOOM_FACTOR);
    else super.press(event);
  }

  view(): TemplateResult {
    const { app, session, board } = this;
    const status = html`<span class="clock" role="timer">${clock(session.ms)}</span
      >${purse(app.profile.progress.gems)}`;
    const close = html`<button
      class="round"
      aria-label="Put the hint away"
      ?hidden=${!session.advice}
      @click=${() => this.putHintAway()}
    >
      ${icon('close')}
    </button>`;
    const tools = playTools(session, {
      pencil: () => this.togglePencil(),
      hint: () => void this.hint(),
      reset: () => void this.reset(),
      more: () => void this.openMenu(),
    });
    const panel = html`<div class="remarks">
        <p class="remark" role="status">${this.remark}</p>
        <p class="advice ${session.advice ? 'gold' : ''}" role="status">${session.advice?.words}</p>
        ${close}
      </div>
      ${tools} ${zoomTools(board)}`;
    return boardLayout(this.info, status, board, panel);
  }

  private async showWinFromElsewhere(): Promise<void> {
    const { app, info } = this;
    app.solver.abandonJobs();
    const verdict = await app.solver.solve(info.puzzle);
    if (verdict.solutions !== 1) return;
    const result = pastWin(info, verdict.solution, app.profile.progress);
    app.router.remember(result);
    app.router.reopen();
  }

  private togglePencil(): void {
    this.session.playable.togglePencil();
    this.app.refresh();
  }

  private putHintAway(): void {
    this.session.putHintAway();
    this.app.refresh();
  }

  private moved(): void {
    const { app, session } = this;
    if (session.playable.isWon) {
      return this.changeTo(new Won(app, this.info, this.board, session.playable.board, session.ms));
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
    const { board } = session.playable;
    const hint = await this.hints.hint();
    // A move was made in the meantime, so the question has passed.
    if (board !== session.playable.board) return;
    if (!hint) this.remark = 'The solver found no hint, so nothing was paid.';
    else if (session.buyHint(hint)) app.sound('hint');
    else if (app.profile.progress.gems < HINT_GEMS) void this.offerStore();
    else this.remark = 'The payment for the hint was refused.';
    app.refresh();
  }

  private async offerStore(): Promise<void> {
    const { profile, router } = this.app;
    const words = `A hint costs ${HINT_GEMS} gems, and you have ${profile.progress.gems}.`;
    if (await confirm('Not enough gems', words, 'Go to the store')) router.go(TO.store);
  }

  private async openMenu(): Promise<void> {
    await openPuzzleMenu(this.app, this.info.puzzle);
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
