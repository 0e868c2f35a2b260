import { html, type TemplateResult } from 'lit-html';
import { State } from '#framework';
import { TO } from '../app/addresses.ts';
import type { App } from '../app/app.ts';
import type { Pace } from '../canvas/cannons.ts';
import { purse, topBar } from '../parts/bars.ts';

/** One of the game's screens. The current one gets the time and the keys, and fills the page. */
export abstract class Screen extends State<Screen> {
  abstract readonly title: string;
  /** How the cannons behave while it shows. */
  readonly pace: Pace = 'slow';
  /** For how long it ignores taps, once it has appeared. */
  readonly settlingMs: number = 400;

  constructor(protected readonly app: App) {
    super();
  }

  /** Where Back leads. */
  protected get parent(): string {
    return TO.home;
  }

  abstract view(): TemplateResult;

  press(event: KeyboardEvent): void {
    if (event.key === 'Escape' && !event.repeat) this.app.router.back(this.parent);
  }

  /** The page is being hidden, and may never come back. */
  pause(): void {}

  /** The player has turned to another window or tab. */
  wait(): void {}

  /** Another tab has changed the save. */
  catchUp(): void {}

  /** The browser is about to print the page. */
  beforePrint(): void {}

  protected menu(content: TemplateResult): TemplateResult {
    const bar = topBar(this.title, this.parent, purse(this.app.profile.progress.gems));
    return html`<div class="menu">${bar}${content}</div>`;
  }
}
