import { html, type TemplateResult } from 'lit-html';
import type { Rank } from '../../contract.ts';
import { TO } from '../app/addresses.ts';
import { gems, icon } from './icons.ts';

/** The top of a screen: the way back, its name, and whatever belongs on the right. */
export function topBar(
  title: string,
  parent: string,
  right: unknown,
  subtitle?: string,
): TemplateResult {
  return html`<header class="bar">
    <a class="button round" href=${parent} data-way="back" aria-label="Back">${icon('back')}</a>
    <div class="names">
      <h1 tabindex="-1">${title}</h1>
      ${subtitle && html`<small>${subtitle}</small>`}
    </div>
    ${right}
  </header>`;
}

export function purse(count: number): TemplateResult {
  return html`<a class="button purse" href=${TO.store}
    >${gems(count)}<span class="unseen">. Store</span></a
  >`;
}

export function rankBar({ level, gained, span }: Rank): TemplateResult {
  return html`<label class="rank">
    <b>Level ${level}</b>
    <small>${gained} / ${span} XP</small>
    <progress max=${span} value=${gained}></progress>
  </label>`;
}
