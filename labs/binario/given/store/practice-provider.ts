import { html } from 'lit-html';
import { until } from 'lit-html/directives/until.js';
import { ask } from '../parts/dialog.ts';
import type { Advertiser, Bundle, Outcome, Shop } from './providers.ts';

const ADVERTISEMENT_MS = 3000;

/** A shop and an advertiser that only pretend. The player chooses how each deal ends. */
export class PracticeProvider implements Shop, Advertiser {
  readonly terms = 'This is a practice store. It takes no money and uses no network.';
  readonly gems = 5;
  readonly bundles: readonly Bundle[] = [
    { title: 'A handful', gems: 20, price: 'Practice' },
    { title: 'A pouch', gems: 60, price: 'Practice' },
    { title: 'A chest', gems: 200, price: 'Practice' },
  ];

  async buy({ title, gems }: Bundle): Promise<Outcome> {
    const answer = await ask(
      'Practice purchase',
      html`<p>${title}: ${gems} gems. No money changes hands.</p>`,
      html`<button class="primary" value="bought">Pretend to pay</button>
        <button value="failed">Pretend it fails</button>`,
    );
    return outcomeOf(answer, gems);
  }

  async show(): Promise<Outcome> {
    const ended = new Promise((resolve) => setTimeout(resolve, ADVERTISEMENT_MS));
    const collect = ended.then(
      () => html`<button class="primary" value="bought">Collect ${this.gems} gems</button>`,
    );
    const answer = await ask(
      'Practice advertisement',
      html`<p class="advertisement">Tired of X? Try O.</p>`,
      html`${until(collect, html`<button disabled>Playing…</button>`)}
        <button value="failed">Pretend it fails</button>`,
    );
    return outcomeOf(answer, this.gems);
  }
}

function outcomeOf(answer: string, gems: number): Outcome {
  if (answer === 'failed') return { status: 'failed', reason: 'The practice provider said no.' };
  if (answer !== 'bought') return { status: 'cancelled' };
  const id = `practice-${crypto.getRandomValues(new Uint32Array(2)).join('-')}`;
  return { status: 'bought', receipt: { id, gems } };
}
