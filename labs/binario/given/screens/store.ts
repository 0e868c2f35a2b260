import { html, type TemplateResult } from 'lit-html';
import { gems, icon } from '../parts/icons.ts';
import type { Outcome } from '../store/providers.ts';
import { Screen } from './screen.ts';

export class Store extends Screen {
  readonly name = 'store';
  readonly title = 'Store';
  private status = '';

  protected override get parent(): string {
    return this.app.router.from;
  }

  view(): TemplateResult {
    const { shop, advertiser } = this.app;
    const item = (
      title: string,
      price: string,
      count: number,
      deal: () => Promise<Outcome>,
    ): TemplateResult =>
      html`<button class="tile usable" @click=${async () => this.settle(await deal())}>
        <span class="words"><b>${title}</b><span>${price}</span></span>
        ${gems(`+${count}`)} ${icon('onwards')}
      </button>`;
    return this.menu(
      html`<p class="lead">
          ${shop.terms}<small>Winning puzzles is enough to unlock everything.</small>
        </p>
        ${shop.bundles.map((bundle) => item(bundle.title, bundle.price, bundle.gems, () => shop.buy(bundle)))}
        ${item('Watch an advertisement', 'Free', advertiser.gems, () => advertiser.show())}
        <p class="gold" role="status">${this.status}</p>`,
    );
  }

  private settle(outcome: Outcome): void {
    const { profile, solution } = this.app;
    if (outcome.status === 'bought') {
      const before = profile.progress.gems;
      profile.advance((progress) => solution.redeem(progress, outcome.receipt));
      const gained = profile.progress.gems - before;
      this.status =
        gained > 0 ? `You got ${gained} gems.` : 'The receipt was refused, so you got no gems.';
      if (gained > 0) this.app.sound('gems');
    } else {
      const cause =
        outcome.status === 'failed' ? `That failed. ${outcome.reason}` : 'That was cancelled.';
      this.status = `${cause} Your gems are as they were.`;
    }
    this.app.refresh();
  }
}
