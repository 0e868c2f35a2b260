import { html, nothing, render, type TemplateResult } from 'lit-html';
import { keyed } from 'lit-html/directives/keyed.js';
import type { Size } from '#framework';
import { ignoreStrayTaps, MAX_SIDE_PX } from '#sketch';
import type { Profile } from '../save/profile.ts';
import type { Screen } from '../screens/screen.ts';
import type { Faults } from '../solution/faults.ts';

/** Puts a screen in the page, under whatever the player or the student needs to be told. */
export class Page {
  /** The window. Asking for it in each frame would make the browser lay the page out. */
  size: Size = windowSize();
  private readonly main = document.querySelector('main') ?? document.body;
  private turns = 0;
  private slide = 'onwards';
  private shown?: Screen;
  private dismissed?: string;

  constructor(
    private readonly profile: Profile,
    private readonly faults: Faults,
    private readonly refresh: () => void,
  ) {
    this.main.querySelector('.splash')?.remove();
    new ResizeObserver(() => (this.size = windowSize())).observe(document.body);
  }

  /** The next screen slides in. Otherwise it takes over whatever it shares with this one. */
  turn(isBack: boolean): void {
    this.turns++;
    this.slide = isBack ? 'back' : 'onwards';
    for (const dialog of document.querySelectorAll('dialog')) dialog.close();
  }

  show(screen: Screen): void {
    const view = html`<div class="leaf ${this.slide}">${screen.view()}</div>`;
    const hadFocus = this.main.contains(document.activeElement);
    render(html`${this.notices()}${keyed(this.turns, view)}`, this.main);
    if (screen === this.shown && !(hadFocus && document.activeElement === document.body)) return;

    if (screen !== this.shown) {
      scrollTo(0, 0);
      ignoreStrayTaps(this.main, screen.settlingMs);
    }
    this.shown = screen;
    document.title = screen.title === 'Binario' ? screen.title : `${screen.title} · Binario`;
    document.body.dataset.screen = screen.name;
    // A panel comes after its board, so the last one that asks for the focus gets it.
    [...this.main.querySelectorAll<HTMLElement>('h1, [data-focus]')]
      .at(-1)
      ?.focus({ preventScroll: true });
  }

  private notices(): TemplateResult {
    const { notice } = this.profile;
    const faults = this.faults.all;
    const dismiss = (): void => {
      this.dismissed = notice;
      this.refresh();
    };
    return html`${
      notice && notice !== this.dismissed
        ? html`<div class="notice problem" role="alert">
            <p>${notice}</p>
            <button @click=${dismiss}>OK</button>
          </div>`
        : nothing
    }
    ${
      faults.length > 0
        ? html`<div class="notice faults" role="alert">
            <p><b>In src/:</b> ${faults.join(' ')}</p>
          </div>`
        : nothing
    }`;
  }
}

function windowSize(): Size {
  return {
    width: Math.min(document.documentElement.clientWidth, MAX_SIDE_PX),
    height: Math.min(innerHeight, MAX_SIDE_PX),
  };
}
