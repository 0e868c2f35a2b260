import { html } from 'lit-html';
import { TO } from '../app/addresses.ts';
import type { App } from '../app/app.ts';
import { sizeIn } from '../formats/puzzle-code.ts';
import { ask } from './dialog.ts';
import { share } from './share.ts';
import { settingSwitches } from './switches.ts';

export const KEY_HELP = html`<dl class="keys">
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
  <dt>H</dt>
  <dd>Hint</dd>
  <dt>+, −</dt>
  <dd>Zoom</dd>
  <dt>Esc</dt>
  <dd>Back</dd>
</dl>`;

/** What is seldom needed during a puzzle. */
export async function openPuzzleMenu({ profile, router }: App, code: string): Promise<void> {
  const choice = await ask(
    'This puzzle',
    html`${settingSwitches(profile)} ${KEY_HELP}
      <div class="choices">
        <button value="share">Share</button><button value="print">Print</button>
      </div>`,
  );
  if (choice === 'share') await share(code, `Can you solve this ${sizeIn(code)} Binario puzzle?`);
  if (choice === 'print') router.go(TO.sheet([code]));
}
