import { html, type TemplateResult } from 'lit-html';
import { TO } from '../app/addresses.ts';
import type { App } from '../app/app.ts';
import { campaignOf, MODES, type Pack } from '../packs/catalogue.ts';
import { sizeIn } from '../formats/puzzle-code.ts';
import { icon } from '../parts/icons.ts';
import { clock } from '../parts/words.ts';
import { factsOf } from './packs.ts';
import { Screen } from './screen.ts';

/** The puzzles of one campaign. */
export class Levels extends Screen {
  readonly name = 'levels';
  readonly title: string;

  constructor(
    app: App,
    private readonly pack: Pack,
  ) {
    super(app);
    this.title = pack.title;
  }

  protected override get parent(): string {
    return TO.mode(MODES.find(({ packs }) => packs.includes(this.pack))?.id ?? '');
  }

  view(): TemplateResult {
    const { solution, profile } = this.app;
    const campaign = campaignOf(this.pack);
    const summary = solution.summarise(profile.progress, campaign);
    const open = solution.openPuzzles(profile.progress, campaign);
    return this.menu(
      html`<p class="lead">${this.pack.description}<small>${factsOf(this.pack, summary)}</small></p>
        <label class="status finished"
          ><progress max="100" value=${summary.percent}></progress>${summary.percent}%</label
        >
        <ol class="levels">
          ${campaign.map((code, index) => html`<li>${this.level(code, index + 1, open.includes(code))}</li>`)}
        </ol>
        <p class="aside muted">Each win opens another puzzle.</p>`,
    );
  }

  private level(code: string, number: number, isOpen: boolean): TemplateResult {
    const { progress, unfinished } = this.app.profile;
    const bestMs = progress.bestMs[code];
    const name = html`<b>${number}</b><small>${sizeIn(code)}</small>`;
    if (!isOpen) {
      return html`<div class="level locked">
        ${name}<span>${icon('lock')}<span class="unseen">Locked</span></span>
      </div>`;
    }
    const isBegun = unfinished.some((bookmark) => bookmark.code === code);
    const best =
      bestMs !== undefined &&
      html`${icon('done')}<span class="unseen">Best time</span>${clock(bestMs)}`;
    return html`<a class="button level ${best ? 'finished' : 'usable'}" href=${TO.play(code)}>
      ${name}<span>${best || (isBegun ? 'Continue' : 'Play')}</span>
    </a>`;
  }
}
