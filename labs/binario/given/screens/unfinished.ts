import { html, type TemplateResult } from 'lit-html';
import { bookmarkCard } from '../parts/bookmark-card.ts';
import { Screen } from './screen.ts';

export class Unfinished extends Screen {
  readonly name = 'unfinished';
  readonly title = 'Unfinished';

  view(): TemplateResult {
    return this.menu(
      html`<p class="lead">A puzzle stays here while it has a move or a paid hint in it.</p>
        ${this.app.profile.unfinished.map(bookmarkCard)}`,
    );
  }
}
