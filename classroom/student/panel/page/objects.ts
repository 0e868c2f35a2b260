import { html, nothing, type TemplateResult } from 'lit-html';
import { playOn } from './game.ts';
import { setFold } from './memory.ts';
import type { Row, Section } from './object-tree.ts';
import type { Context } from './tab.ts';

const TICKS_A_SECOND = 60;

export function objectsView({ host, gameStatus, redraw }: Context): unknown {
  const { games, isFrozen, tick } = gameStatus ?? {};
  if (host.game && !games) return nothing;
  if (!games?.length) {
    return html`<p>No game is running on this page. When one is, its objects show here.</p>`;
  }

  const toggle = (): void => {
    if (isFrozen) playOn(host);
    else host.game?.setFrozen(true);
    redraw();
  };
  const step = (ticks: number): void => {
    host.game?.step(ticks);
    redraw();
  };
  const sectionView = ({ title, rows }: Section): TemplateResult =>
    html`<h3>${title}</h3>
      <ul class="tree">
        ${rows.map((row) => rowView(row, redraw))}
      </ul>`;
  const gameView = (sections: readonly Section[], at: number): TemplateResult =>
    html`<h2 class=${games.length > 1 ? '' : 'unseen'}>
        Game ${games.length > 1 ? at + 1 : nothing}
      </h2>
      ${sections.map(sectionView)}`;
  return html`<div class="row clock">
      <button class="primary" @click=${toggle}>${isFrozen ? 'Play on' : 'Freeze'}</button>
      <button @click=${() => step(1)}>Step one tick</button>
      <button @click=${() => step(TICKS_A_SECOND)}>Step a second</button>
      <span class="muted">${isFrozen ? 'Frozen at tick' : 'Tick'} ${tick}</span>
    </div>
    ${isFrozen ? html`<p class="muted">Keys and clicks still reach the game. What has just changed is marked.</p>` : nothing}
    ${games.map(gameView)}`;
}

function rowView(row: Row, redraw: () => void): TemplateResult {
  const { label, text, kind, isNew, note, fold } = row;
  const words = html`<span class="field">${label}</span>
    ${isNew ? html`<mark>${text}</mark>` : html`<span class=${kind ?? nothing}>${text}</span>`}
    <span class="muted">${note}</span>`;
  if (!fold) return html`<li class="leaf">${words}</li>`;
  const { path, rows } = fold;
  const toggle = (): void => {
    setFold(path, !rows);
    redraw();
  };
  const inside = html`<ul>
    ${rows?.map((each) => rowView(each, redraw))}
  </ul>`;
  return html`<li>
    <button aria-expanded=${rows !== undefined} @click=${toggle}>${words}</button>
    ${rows ? inside : nothing}
  </li>`;
}
