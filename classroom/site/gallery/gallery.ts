import { html, nothing, render, type TemplateResult } from 'lit-html';
import '../../../framework/machinery/sketch/arcade.css';
import { viewerAddress } from '../diagram-pages/addresses.ts';
import type { LabCard } from '../site-map.ts';
import './gallery.css';

function card({ id, title, summary, cover, comparison }: LabCard): TemplateResult {
  const address = `${encodeURIComponent(id)}/`;
  // Keyboards and screen readers have the Play link.
  const picture = html`<a href=${address} tabindex="-1" aria-hidden="true">
    <img src=${cover} alt="" width="320" height="200" />
  </a>`;
  return html`<li class="card lab">
    ${cover ? picture : nothing}
    <h2>${title}</h2>
    <p class="muted">${summary}</p>
    <div class="row">
      <a class="button primary" href=${address} aria-label="Play ${title}">Play</a>
      <a class="button" href=${viewerAddress(id)} aria-label="Diagrams of ${title}">Diagrams</a>
      ${comparison ? html`<a class="button" href=${comparison} aria-label="Compare ${title} with the basic game">Compare</a>` : nothing}
    </div>
  </li>`;
}

/** They share one card, under the games. */
function lessonsCard(lessons: readonly LabCard[]): TemplateResult {
  const link = ({ id, title, summary }: LabCard): TemplateResult =>
    html`<li><a href="${encodeURIComponent(id)}/" title=${summary}>${title}</a></li>`;
  return html`<section class="card lessons">
    <h2>Lessons</h2>
    <p class="muted">Each is a tiny game to mend, in 10 to 30 minutes. They lead up to the labs.</p>
    <ul>
      ${lessons.map(link)}
    </ul>
  </section>`;
}

async function showGallery(main: HTMLElement): Promise<void> {
  const labs: LabCard[] = await (await fetch('labs.json')).json();
  const lessons = labs.filter(({ lesson }) => lesson);
  render(
    html`<ul class="labs">
        ${labs.filter(({ lesson }) => !lesson).map(card)}
      </ul>
      ${lessons.length > 0 ? lessonsCard(lessons) : nothing}`,
    main,
  );
}

void showGallery(document.querySelector('main') ?? document.body);
