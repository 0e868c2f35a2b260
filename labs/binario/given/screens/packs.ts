import { html, nothing, type TemplateResult } from 'lit-html';
import type { Summary } from '../../contract.ts';
import { TO } from '../app/addresses.ts';
import type { App } from '../app/app.ts';
import { campaignOf, type Mode, type Pack } from '../packs/catalogue.ts';
import { sizeIn } from '../formats/puzzle-code.ts';
import { lessonCard } from '../parts/lesson-card.ts';
import { productCard } from '../parts/product-card.ts';
import { capitalised, clock } from '../parts/words.ts';
import { LESSONS } from '../play/lessons.ts';
import { Screen } from './screen.ts';

/** The campaigns of one mode. */
export class Packs extends Screen {
  readonly name = 'packs';
  readonly title: string;

  constructor(
    app: App,
    private readonly mode: Mode,
  ) {
    super(app);
    this.title = mode.title;
  }

  protected override get parent(): string {
    return TO.modes;
  }

  view(): TemplateResult {
    const lesson = LESSONS.find(({ mode }) => mode === this.mode.id);
    return this.menu(
      html`<p class="lead">${this.mode.description}</p>
        ${lesson ? lessonCard(lesson, this.app.profile.progress, 'It takes one minute.') : nothing}
        ${this.mode.packs.map((pack) => this.card(pack))}`,
    );
  }

  private card(pack: Pack): TemplateResult {
    const summary = this.app.solution.summarise(this.app.profile.progress, campaignOf(pack));
    return productCard(this.app, pack, {
      address: TO.pack(pack.id),
      facts: factsOf(pack, summary),
      percent: summary.percent,
    });
  }
}

export function factsOf(pack: Pack, { totalMs }: Summary): string {
  const sizes = campaignOf(pack).map(sizeIn);
  const facts = [
    capitalised(pack.difficulty),
    `${sizes.length} puzzles`,
    `${sizes[0]} to ${sizes.at(-1)}`,
  ];
  if (totalMs > 0) facts.push(`${clock(totalMs)} in all`);
  // A line may break between two facts, but not within one.
  return facts.map((fact) => fact.replaceAll(' ', '\u00a0')).join(' · ');
}
