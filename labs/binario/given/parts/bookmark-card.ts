import { html, nothing, type TemplateResult } from 'lit-html';
import { TO } from '../app/addresses.ts';
import { puzzleOf, sizeIn } from '../formats/puzzle-code.ts';
import type { Bookmark } from '../save/save-format.ts';
import { icon } from './icons.ts';
import { picture } from './picture.ts';
import { clock } from './words.ts';

export function bookmarkCard({ code, title, ms }: Bookmark): TemplateResult {
  const puzzle = puzzleOf(code);
  return html`<a class="button tile usable" href=${TO.play(code)}>
    ${puzzle ? picture(puzzle.board) : nothing}
    <span class="words">
      <b>Continue</b>
      <span>${title}</span>
      <small>${sizeIn(code)} · ${clock(ms)} so far</small>
    </span>
    ${icon('onwards')}
  </a>`;
}
