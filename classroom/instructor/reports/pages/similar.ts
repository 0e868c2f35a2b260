// The markers' page of similar pairs. No student's report leads to it.
import { html, render, type TemplateResult } from 'lit-html';
import '../../../../framework/machinery/sketch/arcade.css';
import { highlightedLines } from '../../../grader/pages/code-view.ts';
import { pageData } from '../../../grader/pages/page-data.ts';
import { labelOf } from '../../results/outcome.ts';
import type { Excerpt } from '../../similarity/passages.ts';
import type { ShownPair, SimilarData } from '../similar-page.ts';
import './similar.css';

const { pairs, total } = pageData<SimilarData>();

function excerptView({ path, firstLine, text }: Excerpt): TemplateResult {
  return html`<div>
    <code class="muted">${path}:${firstLine}</code>
    <pre tabindex="0">${highlightedLines(text).map((line) => [line, '\n'])}</pre>
  </div>`;
}

function pairView({ people, share, passages }: ShownPair, index: number): TemplateResult {
  const names = people.map(
    (person) =>
      html`<a href="${encodeURIComponent(person.file)}.html#source">${labelOf(person)}</a>`,
  );
  return html`<details class="card" ?open=${index === 0}>
    <summary><b>${Math.round(100 * share)}%</b> ${people.map(labelOf).join(' and ')}</summary>
    <div class="pair">${names} ${passages.flat().map(excerptView)}</div>
  </details>`;
}

render(
  html`<header class="masthead">
      <h1>Similar pairs: ${total}</h1>
      <a href="../index.html">Class</a>
    </header>
    <main class="page">
      <p>
        Each is a lead, and no proof. It changes no grade. The figure is how much of the smaller
        one's own code is in both, whatever its names, layout and order. The starter, given code and
        what most of the class has don't count.
        ${total > pairs.length ? `These are the closest ${pairs.length}; results.json lists all.` : ''}
      </p>
      ${pairs.map(pairView)}
    </main>`,
  document.body,
);
