import { html, render } from 'lit-html';
import { CALM_MS } from './calm.ts';
import { belongsToPage } from './keyboard.ts';

/** These come with a change of window, or are the browser's own. */
const NO_ANSWER = /^(Shift|Control|Alt|Meta|OS|CapsLock|F\d|Audio|Media|Print|Unidentified)/;

/** Lies over a game that the player has left, until they say that it may go on. */
export class WaitingCover {
  private readonly element = document.createElement('div');

  constructor(
    private readonly host: HTMLElement,
    signal: AbortSignal,
  ) {
    this.element.className = 'waiting';
    // A click elsewhere on the cover may be meant only to bring the window to the front.
    render(
      html`<b role="status">Waiting for you</b>
        <button class="primary" @click=${() => this.playOn()}>Play on</button>
        <span class="keyboard-only muted">or press a key</span>`,
      this.element,
    );
    addEventListener('keydown', (event) => this.press(event), { capture: true, signal });
    signal.addEventListener('abort', () => this.lift());
  }

  get isShown(): boolean {
    return this.element.isConnected && !this.element.classList.contains('lifted');
  }

  show(): void {
    this.element.classList.remove('lifted');
    if (!this.element.isConnected) this.host.querySelector('.screen')?.append(this.element);
  }

  lift(): void {
    this.element.remove();
  }

  /** The button stays a moment longer, unseen, to take the second click of a double click. */
  private playOn(): void {
    this.element.classList.add('lifted');
    setTimeout(() => this.isShown || this.lift(), CALM_MS);
    this.host.focus({ preventScroll: true });
  }

  /** The key that answers does nothing else. */
  private press(event: KeyboardEvent): void {
    if (!this.isShown || event.repeat || belongsToPage(event) || NO_ANSWER.test(event.key)) return;
    // A part of the page with a shadow root, such as the student's panel, has its own use for keys.
    if (event.composedPath()[0] !== event.target) return;
    event.preventDefault();
    event.stopPropagation();
    this.lift();
  }
}
