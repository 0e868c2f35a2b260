import { html } from 'lit-html';
import type { Puzzle } from '../../contract.ts';
import { TO } from '../app/addresses.ts';
import type { App } from '../app/app.ts';
import { codeOf, sizeIn } from '../formats/puzzle-code.ts';
import { lessonsFor } from '../play/lessons.ts';
import { ask } from './dialog.ts';
import { share } from './share.ts';
import { settingSwitches } from './switches.ts';

export const KEY_HELP = html`<dl class="keys keyboard-only">
  <dt>Arrows</dt>
  <dd>Move</dd>
  <dt>X, O</dt>
  <dd>Enter a mark (also 1, 0)</dd>
  <dt>Space</dt>
  <dd>Step through X, O and blank</dd>
  <dt>Delete</dt>
  <dd>Clear</dd>
  <dt>U, R</dt>
  <dd>Undo, redo</dd>
  <dt>P</dt>
  <dd>Pencil on or off</dd>
  <dt>H</dt>
  <dd>Hint</dd>
  <dt>+, −</dt>
  <dd>Zoom</dd>
  <dt>Esc</dt>
  <dd>Put a hint away, or go back</dd>
</dl>`;

/** What is seldom needed during a puzzle. */
export async function openPuzzleMenu({ profile, router }: App, puzzle: Puzzle): Promise<void> {
  const code = codeOf(puzzle);
  const lessons = lessonsFor(puzzle).map(
    ({ mode, title }) => html`<a class="button" href=${TO.lesson(mode)}>${title}</a>`,
  );
  const choice = await ask(
    'This puzzle',
    html`${settingSwitches(profile)} ${KEY_HELP} ${lessons}
      <div class="choices">
        <button value="share">Share</button><button value="print">Print</button>
      </div>`,
  );
  if (choice === 'share') await share(code, `Can you solve this ${sizeIn(code)} Binario puzzle?`);
  if (choice === 'print') router.go(TO.sheet([code]));
}
