import { html, nothing, type TemplateResult } from 'lit-html';
import { TO } from '../app/addresses.ts';
import { bookmarkCard } from '../parts/bookmark-card.ts';
import { purse, rankBar } from '../parts/bars.ts';
import { icon, type IconName } from '../parts/icons.ts';
import { counted } from '../parts/words.ts';
import { Screen } from './screen.ts';

const LOGO = html`<h1 class="logo" tabindex="-1" aria-label="Binario">
  ${'BINARIO'.split('').map((letter) => html`<span aria-hidden="true">${letter}</span>`)}
</h1>`;

export class Home extends Screen {
  readonly name = 'home';
  readonly title = 'Binario';

  override press(): void {}

  view(): TemplateResult {
    const { solution, profile } = this.app;
    const { progress, unfinished } = profile;
    const [latest, ...others] = unfinished;
    const isNew = !latest && progress.experience === 0;
    return html`<div class="menu home">
      <header class="bar">
        ${rankBar(solution.rankOf(progress.experience))} ${purse(progress.gems)}
      </header>
      ${LOGO}
      <p class="motto">Two marks. Two rules. No guessing.</p>
      ${isNew ? entry(TO.tutorial, 'learn', 'Learn to play', 'It takes one minute.', 'primary') : nothing}
      ${latest ? bookmarkCard(latest) : nothing}
      ${others.length > 0 ? html`<a class="aside" href=${TO.unfinished}>${counted(others.length, 'more unfinished puzzle')}</a>` : nothing}
      ${entry(TO.modes, 'flag', 'Campaigns', 'Five modes to work through.')}
      ${entry(TO.daily, 'calendar', 'Daily puzzles', 'Three new ones each day.')}
      ${entry(TO.freePlay, 'dice', 'Free play', 'Any size, any rules.')}
      <nav class="tools" aria-label="More">
        <a class="button" href=${TO.lessons}>${icon('learn')}Lessons</a>
        <a class="button" href=${TO.import}>${icon('import')}Import</a>
        <a class="button" href=${TO.store}>${icon('gem')}Store</a>
        <a class="button" href=${TO.settings}>${icon('settings')}Settings</a>
      </nav>
    </div>`;
  }
}

function entry(
  address: string,
  picture: IconName,
  title: string,
  words: string,
  kind = 'usable',
): TemplateResult {
  return html`<a class="button tile ${kind}" href=${address}>
    ${icon(picture)}
    <span class="words"><b>${title}</b><span>${words}</span></span>
    ${icon('onwards')}
  </a>`;
}
