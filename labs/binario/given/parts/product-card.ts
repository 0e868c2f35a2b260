import { html, nothing, type TemplateResult } from 'lit-html';
import { TO } from '../app/addresses.ts';
import type { App } from '../app/app.ts';
import { owns, type Product } from '../packs/catalogue.ts';
import { ask, confirm } from './dialog.ts';
import { gems, icon } from './icons.ts';
import { counted } from './words.ts';

export interface Details {
  readonly address: string;
  readonly facts: string;
  readonly percent: number;
  readonly emblem?: TemplateResult;
}

/** A mode or a pack: a link if it is the player's, and otherwise a button that offers it. */
export function productCard(app: App, product: Product, details: Details): TemplateResult {
  const { address, facts, percent, emblem = nothing } = details;
  const words = (status: unknown): TemplateResult =>
    html`${emblem}
      <span class="words">
        <b>${product.title}</b>
        <span>${product.description}</span>
        <small>${facts}</small>
        <span class="status">${status}</span>
      </span>`;

  if (owns(app.profile.progress, product)) {
    const status = html`<progress max="100" value=${percent} aria-hidden="true"></progress>
      ${percent === 100 ? icon('done') : nothing} ${percent}%`;
    return html`<a class="button tile ${percent === 100 ? 'finished' : 'usable'}" href=${address}
      >${words(status)}</a
    >`;
  }
  const missing = missingFor(app, product);
  return html`<button
    class="tile ${missing ? 'locked' : 'usable'}"
    @click=${() => offer(app, product, address)}
  >
    ${words(html`${icon('lock')} ${missing ? `Needs ${missing}` : 'Unlock now'} ${gems(product.gems)}`)}
  </button>`;
}

/** For example 'level 6 and 12 more gems', or '' if nothing is. */
function missingFor({ solution, profile }: App, product: Product): string {
  const missing = solution.shortfall(profile.progress, product);
  const level = missing.levels > 0 ? [`level ${product.level}`] : [];
  return [...level, ...(missing.gems > 0 ? [counted(missing.gems, 'more gem')] : [])].join(' and ');
}

async function offer(app: App, product: Product, address: string): Promise<void> {
  const { profile, solution, router } = app;
  const missing = missingFor(app, product);
  const { level } = solution.rankOf(profile.progress.experience);
  const purse = `It costs ${product.gems} gems, and you have ${profile.progress.gems}.`;
  if (missing) {
    const body = html`<p>You need ${missing}. ${purse} You are at level ${level}.</p>
      <p class="muted">Each puzzle that you win for the first time gives experience and gems.</p>`;
    const button = html`<button value="store">Go to the store</button>`;
    if ((await ask(`${product.title} is locked`, body, button)) === 'store') router.go(TO.store);
    return;
  }
  if (!(await confirm(`Unlock ${product.title}?`, purse, 'Unlock'))) return;
  const { id, gems: price, level: needed } = product;
  profile.advance((progress) => solution.unlock(progress, { id, gems: price, level: needed }));
  if (!owns(profile.progress, product)) {
    // Another tab may have spent the gems while the question was up.
    const lacking = missingFor(app, product);
    const cause = lacking ? `You now need ${lacking}.` : 'The purchase was refused.';
    await ask(`${product.title} is still locked`, html`<p>${cause} Nothing was paid.</p>`);
    return;
  }
  app.sound('gems');
  router.go(address);
}
