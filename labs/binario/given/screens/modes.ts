import { html, nothing, type TemplateResult } from 'lit-html';
import { TO } from '../app/addresses.ts';
import type { App } from '../app/app.ts';
import { campaignOf, MODES, type Mode, type Product } from '../packs/catalogue.ts';
import { puzzleOf } from '../formats/puzzle-code.ts';
import { picture } from '../parts/picture.ts';
import { productCard } from '../parts/product-card.ts';
import { Screen } from './screen.ts';

export class Modes extends Screen {
  readonly name = 'modes';
  readonly title = 'Choose a mode';

  constructor(
    app: App,
    /** What the player's link asked for in vain. */
    private readonly locked?: Product,
  ) {
    super(app);
  }

  view(): TemplateResult {
    const note = this.locked
      ? html`<p class="lead" role="status">${this.locked.title} is still locked.</p>`
      : nothing;
    return this.menu(html`${note}${MODES.map((mode) => this.card(mode))}`);
  }

  private card(mode: Mode): TemplateResult {
    const puzzles = mode.packs.flatMap(campaignOf);
    return productCard(this.app, mode, {
      address: TO.mode(mode.id),
      facts: `${mode.packs.length} campaigns · ${puzzles.length} puzzles`,
      percent: this.app.solution.summarise(this.app.profile.progress, puzzles).percent,
      emblem: picture(puzzleOf(mode.emblem)?.board ?? []),
    });
  }
}
