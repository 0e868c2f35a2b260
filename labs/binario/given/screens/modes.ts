import { html, type TemplateResult } from 'lit-html';
import { TO } from '../app/addresses.ts';
import { campaignOf, MODES, type Mode } from '../packs/catalogue.ts';
import { puzzleOf } from '../formats/puzzle-code.ts';
import { picture } from '../parts/picture.ts';
import { productCard } from '../parts/product-card.ts';
import { Screen } from './screen.ts';

export class Modes extends Screen {
  readonly name = 'modes';
  readonly title = 'Choose a mode';

  view(): TemplateResult {
    return this.menu(html`${MODES.map((mode) => this.card(mode))}`);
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
